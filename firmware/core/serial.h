// The firmware's half of the serial protocol in `assembly/interface/serial.ts`.
#pragma once

#include "port.h"

/// Writes a line of the given SerialLine kind. `fields` is at most TEXT_BYTES long.
void serial_send(char kind, const char *fields);

/// Takes in what came during start-up. If that asks for a recording, sends the game's saves.
void serial_start(const char *game);

/// Adds the computer's keys to the board's own input for one tick, and records the result.
TickInput serial_merge_input(uint32_t tick, TickInput input);
