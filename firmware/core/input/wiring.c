#include "wiring.h"

#include "bytes.h"
#include <stdbool.h>

#define BOTH_PLAYERS(button) ((button) | (button) << PLAYER_BUTTON_BITS)

uint32_t wiring_buttons(const uint8_t *board, const Wires *wires) {
  uint32_t buttons = 0;
  for (uint32_t i = 0; i < board[BOARD_RECORD_BUTTON_COUNT]; i++) {
    const uint8_t *button = board + BOARD_RECORD_BUTTONS + i * BOARD_BUTTON_SIZE;
    bool is_high = wires->levels >> i & 1;
    bool is_active_high = button[BOARD_BUTTON_FLAGS] & BOARD_BUTTON_FLAG_ACTIVE_HIGH;
    if (is_high == is_active_high)
      buttons |= read_u16(button + BOARD_BUTTON_BUTTONS);
  }
  for (uint32_t i = 0; i < board[BOARD_RECORD_LADDER_COUNT]; i++) {
    const uint8_t *step = board + BOARD_RECORD_LADDERS + i * LADDER_STEP_SIZE;
    if (wires->ladders[i] >= read_u16(step + LADDER_STEP_LOWEST) &&
        wires->ladders[i] <= read_u16(step + LADDER_STEP_HIGHEST))
      buttons |= read_u16(step + LADDER_STEP_BUTTONS);
  }
  for (uint32_t i = 0; i < EXPANDER_PINS; i++)
    if (!(wires->expander >> i & 1))
      buttons |= read_u16(board + BOARD_RECORD_EXPANDER_BUTTONS + i * sizeof(uint16_t));
  return buttons;
}

static uint32_t move(uint32_t buttons, uint32_t from, uint32_t to) {
  return (buttons & BOTH_PLAYERS(from)) / from * to;
}

uint32_t wiring_turn(const uint8_t *view, uint32_t buttons) {
  if (!(read_u16(view + BOARD_VIEW_FLAGS) & VIEW_FLAG_TURNS_PAD))
    return buttons;
  return (buttons & ~BOTH_PLAYERS(BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)) |
         move(buttons, BUTTON_LEFT, BUTTON_UP) | move(buttons, BUTTON_RIGHT, BUTTON_DOWN) |
         move(buttons, BUTTON_UP, BUTTON_RIGHT) | move(buttons, BUTTON_DOWN, BUTTON_LEFT);
}
