// Checks a board description so far that the core and the ports can read it without further care.
// Whether a pin exists is left to the port, which knows the chip.

#include "bytes.h"
#include "interface.h"
#include "panel.h"
#include "serial.h"
#include "text.h"
#include <string.h>

static bool is_good_view(const uint8_t *board, const uint8_t *view) {
  uint32_t columns = read_u16(board + BOARD_RECORD_MEMORY_COLUMNS);
  uint32_t lines = read_u16(board + BOARD_RECORD_MEMORY_LINES);
  uint32_t width = read_u16(view + BOARD_VIEW_WIDTH), height = read_u16(view + BOARD_VIEW_HEIGHT);
  bool exchanged = view[BOARD_VIEW_MADCTL] & MADCTL_BIT_EXCHANGE;
  uint32_t axis = view[BOARD_VIEW_SCROLL_AXIS];
  bool can_scroll =
      axis == (exchanged ? SCROLL_AXIS_X : SCROLL_AXIS_Y) &&
      is_within(read_u16(view + BOARD_VIEW_SCROLL_TOP), exchanged ? width : height, lines);
  return width > 0 && width <= MAX_SCREEN_SIDE && height > 0 && height <= MAX_SCREEN_SIDE &&
         is_within(read_u16(view + BOARD_VIEW_OFFSET_X), width, exchanged ? lines : columns) &&
         is_within(read_u16(view + BOARD_VIEW_OFFSET_Y), height, exchanged ? columns : lines) &&
         (axis == SCROLL_AXIS_NONE || can_scroll);
}

static bool has_good_registers(const uint8_t *board) {
  const uint8_t *registers = board + BOARD_RECORD_REGISTERS;
  uint32_t length = read_u16(board + BOARD_RECORD_REGISTERS_LENGTH), at = 0;
  if (length > PANEL_REGISTER_BYTES)
    return false;
  while (at + 2 <= length && registers[at + 1] <= MAX_PANEL_PARAMETERS)
    at += 2 + registers[at + 1];
  return at == length;
}

static const char *find_problem(const uint8_t *board, uint32_t capacity) {
  if (capacity < BOARD_RECORD_SIZE || read_u32(board + BOARD_RECORD_MAGIC) != BOARD_MAGIC)
    return "is missing";
  if (read_u16(board + BOARD_RECORD_VERSION) != BOARD_VERSION)
    return "is for another version of the firmware";
  if (checksum(0, board, BOARD_RECORD_CRC) != read_u32(board + BOARD_RECORD_CRC) ||
      !memchr(board + BOARD_RECORD_ID, 0, BOARD_ID_BYTES))
    return "is damaged";
  if (board[BOARD_RECORD_BUTTON_COUNT] > MAX_BOARD_BUTTONS ||
      board[BOARD_RECORD_LADDER_COUNT] > MAX_LADDER_STEPS ||
      board[BOARD_RECORD_HELD_COUNT] > MAX_HELD_PINS)
    return "lists too many pins";
  if (board[BOARD_RECORD_CONTROLLER] > PANEL_CONTROLLER_GC9A01 ||
      read_u32(board + BOARD_RECORD_CLOCK_HZ) == 0 || !has_good_registers(board) ||
      !is_good_view(board, board + BOARD_RECORD_LANDSCAPE) ||
      !is_good_view(board, board + BOARD_RECORD_PORTRAIT))
    return "has an impossible panel";
  return NULL;
}

bool core_check_board(const uint8_t *board, uint32_t capacity) {
  const char *problem = find_problem(board, capacity);
  if (problem) {
    Text message = {0};
    text_format(&message, "The board description %s. Run \"spritelet flash\" again.", problem);
    serial_send(SERIAL_LINE_FAULT, message.bytes);
  }
  return !problem;
}
