// Draws the display lists that `bench/renderer/instructions.ts` hands over, and prints a line of
// counts for each. With CHECK_ARENAS it sees every access, and so counts what is read from flash.

#include "renderer.h"
#include "arena.h"
#include "interface.h"
#include "rv32.h"

#include <stdio.h>
#include <string.h>

#define CACHE_LINE_BYTES 32

typedef struct {
  uint32_t width, height, scroll_axis, twelve_bit, clock_hz, full_redraws, list_count, pack_size;
  /// The pack, then each list behind its length as a u32.
  uint8_t data[];
} Input;

typedef struct {
  uint32_t instructions, before_pixels, flash_bytes, pixel_bytes, checksum;
} Counts;

static Counts counts;
static uint8_t line_was_read[MAX_PACK_BYTES / CACHE_LINE_BYTES];

void __real_arena_check(const Arena *arena, uint64_t address, uint32_t length, bool writes);

void __wrap_arena_check(const Arena *arena, uint64_t address, uint32_t length, bool writes) {
  __real_arena_check(arena, address, length, writes);
  uint32_t offset = (uint32_t)address - arena->pack_address;
  if (offset >= arena->pack_size || line_was_read[offset / CACHE_LINE_BYTES])
    return;
  line_was_read[offset / CACHE_LINE_BYTES] = true;
  counts.flash_bytes += CACHE_LINE_BYTES;
}

static void take_pixels(const uint8_t *step) {
  const uint8_t *pixels = renderer_memory + *(const uint32_t *)(step + STEP_PIXELS);
  uint32_t length = *(const uint32_t *)(step + STEP_LENGTH);
  counts.pixel_bytes += length;
  for (uint32_t i = 0; i < length; i++)
    counts.checksum = counts.checksum * 31 + pixels[i];
}

static bool draw(const uint8_t *list, uint32_t length) {
  memcpy(renderer_memory + renderer_list_buffer(), list, length);
  uint32_t start = rv32_instructions();
  if (renderer_submit(length) != RENDERER_RESULT_OK)
    return false;
  for (;; start = rv32_instructions()) {
    const uint8_t *step = renderer_memory + renderer_next_step();
    counts.instructions += rv32_instructions() - start;
    if (counts.pixel_bytes == 0)
      counts.before_pixels = counts.instructions;
    if (step[STEP_KIND] == STEP_KIND_DONE)
      return true;
    if (step[STEP_KIND] == STEP_KIND_PIXELS)
      take_pixels(step);
  }
}

int main(void) {
  const Input *input = (const Input *)RV32_INPUT;
  renderer_instantiate();
  uint32_t pack = arena_attach(&renderer_arena, input->data, input->pack_size);
  if (renderer_configure(input->width, input->height, input->scroll_axis, input->twelve_bit,
                         input->clock_hz, pack, input->pack_size) != RENDERER_RESULT_OK)
    return 1;
  const uint8_t *next = input->data + input->pack_size;
  for (uint32_t i = 0; i < input->list_count; i++) {
    uint32_t length = *(const uint32_t *)next;
    counts = (Counts){0};
    memset(line_was_read, 0, input->pack_size / CACHE_LINE_BYTES + 1);
    if (input->full_redraws)
      renderer_invalidate();
    if (!draw(next + 4, length))
      return 1;
    printf("%lu %lu %lu %lu %lu\n", counts.instructions, counts.before_pixels, counts.flash_bytes,
           counts.pixel_bytes, counts.checksum);
    next += 4 + length;
  }
  return 0;
}
