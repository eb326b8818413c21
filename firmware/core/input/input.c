#include "input.h"

#include "bytes.h"
#include "pad.h"

#define PEN_DOWN (1u << 2 * PLAYER_BUTTON_BITS)

static const TickInput nothing = {0, NO_POINTER};

void input_open(Input *input, const uint8_t *board, const uint8_t *view) {
  *input = (Input){.board = board, .view = view, .held = nothing, .unseen = nothing};
}

/// Also hides the steps that a ladder's voltage crosses on its way to another.
static void debounce(Input *input, uint32_t sample) {
  input->stable |= sample & input->last & input->earlier;
  input->stable &= sample | input->last | input->earlier;
  input->earlier = input->last;
  input->last = sample;
}

static void follow_pen(Input *input, bool was_down) {
  bool is_down = input->stable & PEN_DOWN;
  bool has_pad = read_u16(input->board + BOARD_RECORD_FLAGS) & BOARD_FLAG_TOUCH_PAD;
  if (is_down && !was_down)
    input->is_on_pad = has_pad && pad_covers(input->view, input->point);
  if (is_down && has_pad)
    input->pad_samples_left = PAD_SHOWN_MS / INPUT_SAMPLE_MS;
  else if (input->pad_samples_left > 0)
    input->pad_samples_left--;
  input->pad_pressed = is_down && input->is_on_pad ? pad_buttons(input->view, input->point) : 0;
  input->held.pointer = is_down && !input->is_on_pad ? input->point : NO_POINTER;
}

void input_sample(Input *input, const Wires *wires, int32_t point) {
  TickInput before = input->held;
  bool was_down = input->stable & PEN_DOWN;
  if (point != NO_POINTER)
    input->point = point;
  debounce(input, wiring_buttons(input->board, wires) | (point != NO_POINTER ? PEN_DOWN : 0));
  follow_pen(input, was_down);
  input->held.buttons = wiring_turn(input->view, input->stable & ~PEN_DOWN) | input->pad_pressed;
  input->unseen.buttons |= input->held.buttons & ~before.buttons;
  if (before.pointer == NO_POINTER && input->held.pointer != NO_POINTER)
    input->unseen.pointer = input->held.pointer;
}

TickInput input_take(Input *input) {
  TickInput taken = {
      .buttons = input->held.buttons | input->unseen.buttons,
      .pointer = input->held.pointer != NO_POINTER ? input->held.pointer : input->unseen.pointer,
  };
  input->unseen = nothing;
  return taken;
}

uint32_t input_overlay(const Input *input, uint8_t *commands, uint32_t capacity) {
  if (input->pad_samples_left == 0)
    return 0;
  return pad_draw(input->view, input->pad_pressed, commands, capacity);
}
