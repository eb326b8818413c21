// The command set that the five panel controllers share.
#pragma once

#include <stdint.h>

#define MAX_PANEL_PARAMETERS 16

/// A list of command, parameter count and parameters, and so on.
typedef struct {
  const uint8_t *bytes;
  uint32_t length;
} Registers;

/// The power, timing and gamma registers of a PanelController.
Registers panel_registers(uint32_t controller);

/// Resets the panel and sets it up for one of the board's two views.
void panel_start(const uint8_t *board, const uint8_t *view);

/// Carries out a Step of the renderer, whose addresses count from `memory`.
void panel_send_step(const uint8_t *step, const uint8_t *memory);

/// Ends a frame, and returns the bytes sent for it.
uint32_t panel_end_frame(void);
