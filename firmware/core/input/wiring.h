// From what a board's pins read to the bits of `buttons`, as its description wires them.
#pragma once

#include "interface.h"
#include <stdint.h>

/// What a PCF8574 reads with nothing pressed.
#define EXPANDER_IDLE 0xff
/// Stands for an ADC reading that failed: it is in no ladder step's span.
#define NO_READING 0xffff

typedef struct {
  /// Bit n is the level of the board's nth button pin.
  uint16_t levels;
  /// The raw reading of each ladder step's pin.
  uint16_t ladders[MAX_LADDER_STEPS];
  uint8_t expander;
} Wires;

/// The buttons that are down at this instant, bounces included.
uint32_t wiring_buttons(const uint8_t *board, const Wires *wires);

/// Turns both players' directions as a BoardView asks, so that they follow the picture.
uint32_t wiring_turn(const uint8_t *view, uint32_t buttons);
