// Memory accesses of the renderer and the mixer: aligned, unchecked, and from a constant base. The
// including file names its Arena as WASM_ARENA and that arena's bytes as WASM_MEMORY.
#pragma once

#include "arena.h"
#include <stdlib.h>

#define wasm_rt_trap(trap) abort()

#ifdef CHECK_ARENAS
#define WASM_CHECK(address, length, writes) arena_check(&WASM_ARENA, address, length, writes)
#else
#define WASM_CHECK(address, length, writes) (void)0
#endif

#define WASM_POINTER(address, offset, length, writes)                                              \
  (WASM_CHECK((uint64_t)(address) + (offset), length, writes),                                     \
   WASM_MEMORY + (uintptr_t)(address) + (offset))

#define WASM_LOAD(type, address, offset)                                                           \
  (*(const stored_##type *)WASM_POINTER(address, offset, sizeof(type), false))
#define WASM_STORE(type, address, offset, value)                                                   \
  (*(stored_##type *)WASM_POINTER(address, offset, sizeof(type), true) = (type)(value))
#define WASM_FILL(target, value, length)                                                           \
  memset(WASM_POINTER(target, 0, length, true), value, length)
#define WASM_COPY(target, source, length)                                                          \
  memmove(WASM_POINTER(target, 0, length, true), WASM_POINTER(source, 0, length, false), length)
#define WASM_DATA(target, bytes, length)                                                           \
  memcpy(WASM_POINTER(target, 0, length, true), bytes, length)
#define WASM_CHECK_STACK()
