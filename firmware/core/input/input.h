// Turns a board's noisy readings into one input for each tick. A port that samples on a thread of
// its own puts a lock around these calls.
#pragma once

#include "port.h"
#include "wiring.h"

/// How often a port calls `input_sample`. A change counts once three samples in a row agree.
#define INPUT_SAMPLE_MS 4
/// The on-screen pad appears at a touch, and goes this long after the last.
#define PAD_SHOWN_MS 5000

typedef struct {
  const uint8_t *board, *view;
  /// The last two samples and the debounced state: `buttons` bits, and one for the pen.
  uint32_t earlier, last, stable;
  /// The pen's last position, and whether it landed on the pad: it then stays the pad's.
  int32_t point;
  bool is_on_pad;
  uint32_t pad_pressed, pad_samples_left;
  /// What is down now, and what has gone down since the last tick.
  TickInput held, unseen;
} Input;

/// Starts with nothing pressed. `view` is one of the board's BoardViews.
void input_open(Input *input, const uint8_t *board, const uint8_t *view);

/// Takes one sample. `point` is from `touch_read_reply`, or NO_POINTER.
void input_sample(Input *input, const Wires *wires, int32_t point);

/// The input for one tick. A press or tap that is already over is reported once all the same.
TickInput input_take(Input *input);

/// As `port_overlay`: draws the on-screen pad while it is shown.
uint32_t input_overlay(const Input *input, uint8_t *commands, uint32_t capacity);
