// What a game compiled to native code needs from `engine-native.c`.
#pragma once

#include "game.h"
#include "wasm-rt.h"

#define GAME_MEMORY_BYTES (GAME_MEMORY_PAGES * 65536u)

// One page fits the static RAM of every chip, and a constant base is faster.
#if GAME_MEMORY_PAGES == 1
typedef uint8_t *const NativeMemory;
#else
typedef uint8_t *NativeMemory;
#endif
extern NativeMemory native_memory;

extern uintptr_t native_stack_limit;

/// Stops the game, and leaves its code for good.
__attribute__((noreturn, cold)) void native_trap(wasm_rt_trap_t trap);
