// From the game's display lists, through the renderer, to the panel.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Sets the renderer up for a view of the board, with nothing to draw.
void display_open(const uint8_t *board, const uint8_t *view);

/// Gives the renderer its assets, and returns whether it accepts them.
bool display_use_pack(const uint8_t *pack, uint32_t size);

/// Starts the panel. Until then `core_draw` does nothing.
void display_start(void);

/// Keeps a list of at most MAX_DISPLAY_LIST_BYTES for the next frame, in place of an undrawn one.
void display_present(const uint8_t *list, uint32_t length);
