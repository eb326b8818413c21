// What both engines share.

#include "engine.h"

#include "failure.h"
#include "session.h"
#include <string.h>

static uint32_t free_before_loading;

void engine_fail_too_big(void) {
  fail("The game is too big for this board: it has %lu KiB of memory and %lu KiB of code, and %lu "
       "KiB of RAM are free. Lower \"memoryPages\", or flash with --native.",
       (unsigned long)session.cart.memory_pages * (PAGE_BYTES / 1024),
       (unsigned long)(session.cart.wasm_size + 1023) / 1024,
       (unsigned long)free_before_loading / 1024);
}

bool engine_reserve_memory(void) {
  free_before_loading = port_free_memory();
  uint32_t size = session.cart.memory_pages * PAGE_BYTES;
  session.memory = port_allocate(MEMORY_GAME, size);
  if (!session.memory) {
    engine_fail_too_big();
    return false;
  }
  memset(session.memory, 0, size);
  session.memory_size = size;
  return true;
}
