// The on-screen pad: directions at the bottom left, then Select and Start, then B and A.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Whether a point (x | y << 16) of a BoardView is on the pad.
bool pad_covers(const uint8_t *view, int32_t point);

/// The buttons under a point. A corner of the cross gives two directions, and its middle none.
uint32_t pad_buttons(const uint8_t *view, int32_t point);

/// Writes the pad as display-list commands and returns their length, or 0 if they do not fit.
uint32_t pad_draw(const uint8_t *view, uint32_t pressed, uint8_t *commands, uint32_t capacity);
