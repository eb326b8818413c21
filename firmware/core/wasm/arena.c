#include "arena.h"

#include "interface.h"
#include <stdlib.h>
#include <string.h>

// With 32-bit pointers an address wraps round to the pack wherever it is mapped. Elsewhere the pack
// is copied in above the arena, after a gap that lets `arena_check` see an overrun.
#define ADDRESSES_WRAP (UINTPTR_MAX == UINT32_MAX)
#define PACK_GAP 65536
#define PACK_ROOM (ADDRESSES_WRAP ? 0 : PACK_GAP + MAX_PACK_BYTES)

static _Alignas(8) uint8_t renderer_bytes[RENDERER_ARENA_BYTES + PACK_ROOM];
static _Alignas(8) uint8_t mixer_bytes[MIXER_ARENA_BYTES + PACK_ROOM];

uint8_t *const renderer_memory = renderer_bytes, *const mixer_memory = mixer_bytes;
Arena renderer_arena = {.memory = renderer_bytes, .size = RENDERER_ARENA_BYTES};
Arena mixer_arena = {.memory = mixer_bytes, .size = MIXER_ARENA_BYTES};

uint32_t arena_attach(Arena *arena, const uint8_t *pack, uint32_t size) {
#if ADDRESSES_WRAP
  arena->pack_address = (uintptr_t)pack - (uintptr_t)arena->memory;
#else
  arena->pack_address = arena->size + PACK_GAP;
  memcpy(arena->memory + arena->pack_address, pack, size);
#endif
  arena->pack_size = size;
  return arena->pack_address;
}

void arena_check(const Arena *arena, uint64_t address, uint32_t length, bool writes) {
  uint64_t end = address + length;
  bool in_pack =
      address >= arena->pack_address && end <= (uint64_t)arena->pack_address + arena->pack_size;
  if (length > 0 && end > arena->size && (writes || !in_pack))
    abort();
}
