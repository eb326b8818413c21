// The glass in front of the controller: the part of its output that a player sees.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Builds the panel that a board description describes. Only its landscape view counts, so the
/// portrait view and the scroll settings are put to the test. `turned` is how the player holds it.
void glass_mount(const uint8_t *board, bool turned);

/// Reports what the glass shows now. It is black without the backlight.
void glass_report(bool lit);
