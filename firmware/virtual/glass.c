#include "glass.h"

#include "bytes.h"
#include "controller.h"
#include "interface.h"
#include "report.h"

static struct {
  uint32_t width, height;
  bool inverts, is_bgr;
  /// The panel line and column behind each pixel that the player sees, row by row.
  Cell cells[MAX_SCREEN_SIDE * MAX_SCREEN_SIDE];
} glass;

void glass_mount(const uint8_t *board, bool turned) {
  controller_power_on(board[BOARD_RECORD_CONTROLLER], read_u16(board + BOARD_RECORD_MEMORY_COLUMNS),
                      read_u16(board + BOARD_RECORD_MEMORY_LINES));
  const uint8_t *view = board + BOARD_RECORD_LANDSCAPE;
  uint32_t width = read_u16(view + BOARD_VIEW_WIDTH), height = read_u16(view + BOARD_VIEW_HEIGHT);
  turned = turned && width != height;
  glass.width = turned ? height : width;
  glass.height = turned ? width : height;
  glass.inverts = read_u16(board + BOARD_RECORD_FLAGS) & BOARD_FLAG_INVERT;
  glass.is_bgr = view[BOARD_VIEW_MADCTL] & MADCTL_BIT_BGR;
  for (uint32_t y = 0; y < height; y++)
    for (uint32_t x = 0; x < width; x++)
      glass.cells[turned ? x * height + (height - 1 - y) : y * width + x] =
          controller_locate(view[BOARD_VIEW_MADCTL], read_u16(view + BOARD_VIEW_OFFSET_X) + x,
                            read_u16(view + BOARD_VIEW_OFFSET_Y) + y);
}

void glass_report(bool lit) {
  const uint16_t *lines[MAX_MEMORY_SIDE];
  for (uint32_t line = 0; line < MAX_MEMORY_SIDE; line++)
    lines[line] = controller_scan(line);
  uint16_t inversion = glass.inverts != controller_inverts() ? 0xffff : 0;

  static uint16_t record[2 + MAX_SCREEN_SIDE * MAX_SCREEN_SIDE];
  uint32_t count = glass.width * glass.height;
  record[0] = glass.width;
  record[1] = glass.height;
  for (uint32_t i = 0; i < count; i++) {
    Cell cell = glass.cells[i];
    uint16_t color = lit && lines[cell.line] ? lines[cell.line][cell.column] ^ inversion : 0;
    record[2 + i] = glass.is_bgr ? swap_red_and_blue(color) : color;
  }
  report(REPORT_FRAME, record, (2 + count) * sizeof *record);
}
