// A model of a panel controller, written from the datasheets' side. It shares no code with the
// core's driver, and ends the program at anything that a datasheet forbids or leaves undefined.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MAX_MEMORY_SIDE 480

/// A place in the controller's memory.
typedef struct {
  uint32_t column, line;
} Cell;

/// Powers up a PanelController with so much memory, full of noise.
void controller_power_on(uint32_t kind, uint32_t columns, uint32_t lines);

/// The bus, with the time in nanoseconds.
void controller_reset_pin(bool active, uint64_t now);
void controller_command(uint8_t command, uint64_t now);
void controller_data(const uint8_t *bytes, uint32_t length);

/// The cell that a column and row address name under a MADCTL value.
Cell controller_locate(uint8_t access, uint32_t column, uint32_t row);

/// The memory line that is driven onto a line of the panel, as RGB565; NULL while it is dark.
const uint16_t *controller_scan(uint32_t panel_line);

/// Whether the controller inverts its output.
bool controller_inverts(void);

/// Exchanges red and blue.
static inline uint16_t swap_red_and_blue(uint16_t color) {
  return color >> 11 | (color & 0x07e0) | color << 11;
}
