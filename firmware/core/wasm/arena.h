// The static memories of the two trusted modules, and how each sees an asset pack.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// No board maps a larger cart.
#define MAX_PACK_BYTES (16u << 20)

typedef struct {
  uint8_t *memory;
  uint32_t size;
  uint32_t pack_address, pack_size;
} Arena;

/// Pointers rather than arrays: GCC folds each offset into an array's symbol, and then builds the
/// whole address again for every access.
extern uint8_t *const renderer_memory, *const mixer_memory;
extern Arena renderer_arena, mixer_arena;

/// Lets the module read a pack of at most MAX_PACK_BYTES, and returns the address that it has
/// there.
uint32_t arena_attach(Arena *arena, const uint8_t *pack, uint32_t size);

/// Aborts unless the access lies in the arena, or reads the pack. Sanitizers cannot see this
/// border, so builds with CHECK_ARENAS call it for every access.
void arena_check(const Arena *arena, uint64_t address, uint32_t length, bool writes);
