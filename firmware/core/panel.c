#include "panel.h"

#include "bytes.h"
#include "interface.h"
#include "port.h"

enum {
  SOFTWARE_RESET = 0x01,
  SLEEP_OUT = 0x11,
  NORMAL_MODE = 0x13,
  INVERSION_OFF = 0x20,
  INVERSION_ON = 0x21,
  DISPLAY_ON = 0x29,
  SET_COLUMNS = 0x2a,
  SET_ROWS = 0x2b,
  WRITE_MEMORY = 0x2c,
  SCROLL_AREA = 0x33,
  MEMORY_ACCESS = 0x36,
  SCROLL_START = 0x37,
  PIXEL_FORMAT = 0x3a,
};

#define RESET_PULSE_MS 10
#define RESET_WAIT_MS 120
#define WAKE_WAIT_MS 120

static struct {
  const uint8_t *board, *view;
  uint32_t frame_bytes;
} panel;

static uint32_t view_field(uint32_t field) { return read_u16(panel.view + field); }

static void send(uint8_t command, const uint8_t *parameters, uint32_t length) {
  port_panel_command(command, parameters, length);
  panel.frame_bytes += 1 + length;
}

static void send_words(uint8_t command, const uint16_t *words, uint32_t count) {
  uint8_t parameters[6];
  for (uint32_t i = 0; i < count; i++) {
    parameters[2 * i] = words[i] >> 8;
    parameters[2 * i + 1] = words[i] & 0xff;
  }
  send(command, parameters, 2 * count);
}

static void send_registers(Registers list) {
  for (uint32_t at = 0; at < list.length; at += 2 + list.bytes[at + 1])
    send(list.bytes[at], list.bytes + at + 2, list.bytes[at + 1]);
}

static void set_depth(uint32_t bits) {
  // The high half is for a parallel RGB interface, which the ST7735 lacks.
  uint8_t format = panel.board[BOARD_RECORD_CONTROLLER] == PANEL_CONTROLLER_ST7735 ? 0x00 : 0x50;
  format |= bits == 12 ? 0x03 : 0x05;
  send(PIXEL_FORMAT, &format, 1);
}

static uint32_t scroll_length(void) {
  bool along_x = panel.view[BOARD_VIEW_SCROLL_AXIS] == SCROLL_AXIS_X;
  return view_field(along_x ? BOARD_VIEW_WIDTH : BOARD_VIEW_HEIGHT);
}

static void define_scroll_area(void) {
  uint32_t top = view_field(BOARD_VIEW_SCROLL_TOP), length = scroll_length();
  uint32_t bottom = read_u16(panel.board + BOARD_RECORD_MEMORY_LINES) - top - length;
  bool takes_bottom = panel.board[BOARD_RECORD_CONTROLLER] != PANEL_CONTROLLER_GC9A01;
  send_words(SCROLL_AREA, (uint16_t[]){top, length, bottom}, takes_bottom ? 3 : 2);
}

static void scroll_to(uint32_t position) {
  if (view_field(BOARD_VIEW_FLAGS) & VIEW_FLAG_SCROLL_REVERSED)
    position = (scroll_length() - position) % scroll_length();
  send_words(SCROLL_START, (uint16_t[]){view_field(BOARD_VIEW_SCROLL_TOP) + position}, 1);
}

static void reset(void) {
  if (panel.board[BOARD_RECORD_RESET] == NO_PIN) {
    send(SOFTWARE_RESET, NULL, 0);
  } else {
    port_panel_reset(true);
    port_sleep_ms(RESET_PULSE_MS);
    port_panel_reset(false);
  }
  port_sleep_ms(RESET_WAIT_MS);
}

void panel_start(const uint8_t *board, const uint8_t *view) {
  panel.board = board;
  panel.view = view;
  reset();
  send_registers(panel_registers(board[BOARD_RECORD_CONTROLLER]));
  send_registers(
      (Registers){board + BOARD_RECORD_REGISTERS, read_u16(board + BOARD_RECORD_REGISTERS_LENGTH)});
  set_depth(16);
  send(MEMORY_ACCESS, view + BOARD_VIEW_MADCTL, 1);
  bool inverts = read_u16(board + BOARD_RECORD_FLAGS) & BOARD_FLAG_INVERT;
  send(inverts ? INVERSION_ON : INVERSION_OFF, NULL, 0);
  send(SLEEP_OUT, NULL, 0);
  port_sleep_ms(WAKE_WAIT_MS);
  send(NORMAL_MODE, NULL, 0);
  if (view[BOARD_VIEW_SCROLL_AXIS] != SCROLL_AXIS_NONE)
    define_scroll_area();
  send(DISPLAY_ON, NULL, 0);
  panel.frame_bytes = 0;
}

static void set_span(uint8_t command, uint32_t first, uint32_t length) {
  send_words(command, (uint16_t[]){first, first + length - 1}, 2);
}

static void send_pixels(const uint8_t *step, const uint8_t *memory) {
  uint32_t flags = read_u16(step + STEP_FLAGS), length = read_u32(step + STEP_LENGTH);
  if (flags & STEP_FLAG_SET_COLUMNS)
    set_span(SET_COLUMNS, view_field(BOARD_VIEW_OFFSET_X) + read_u16(step + STEP_X),
             read_u16(step + STEP_WIDTH));
  if (flags & STEP_FLAG_SET_ROWS)
    set_span(SET_ROWS, view_field(BOARD_VIEW_OFFSET_Y) + read_u16(step + STEP_Y),
             read_u16(step + STEP_HEIGHT));
  if (flags & STEP_FLAG_START_WRITE)
    send(WRITE_MEMORY, NULL, 0);
  port_panel_pixels(memory + read_u32(step + STEP_PIXELS), length);
  panel.frame_bytes += length;
}

void panel_send_step(const uint8_t *step, const uint8_t *memory) {
  switch (read_u16(step + STEP_KIND)) {
  case STEP_KIND_PIXELS:
    send_pixels(step, memory);
    break;
  case STEP_KIND_SCROLL:
    scroll_to(read_u16(step + STEP_X));
    break;
  case STEP_KIND_DEPTH:
    set_depth(read_u16(step + STEP_X));
    break;
  }
}

uint32_t panel_end_frame(void) {
  port_panel_end_frame();
  uint32_t bytes = panel.frame_bytes;
  panel.frame_bytes = 0;
  return bytes;
}
