// What runs the game's wasm: `engine/wamr.c` or `engine/native.c`, one to a firmware. Each of these
// may end in a failure, after which none is called again.
#pragma once

#include "port.h"

/// Readies the session's cart, and sets the session's memory.
void engine_load(void);
void engine_boot(void);
/// Returns a GameStatus.
uint32_t engine_tick(TickInput input);

/// Sets the session's memory to a cleared block of the size that the cart asks for, or fails.
bool engine_reserve_memory(void);
/// Fails because the board has not enough RAM for the cart.
void engine_fail_too_big(void);
