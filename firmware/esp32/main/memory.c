// The heap: internal RAM while it lasts, since it is much faster, then PSRAM where there is some.

#include "esp_heap_caps.h"
#include "port.h"
#include "sdkconfig.h"
#include <string.h>
#include <sys/param.h>

#define ALIGNMENT 8
#define INTERNAL (MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT)

/// What the game must leave of internal RAM for the drivers and threads that start after it.
#ifdef SPRITELET_WIFI
#define DRIVER_BYTES (72 * 1024)
#else
#define DRIVER_BYTES (28 * 1024)
#endif

void *port_allocate(MemoryUse use, size_t size) {
  // With the heap's 4-byte header this keeps the next block aligned too, so no gap is lost to it.
  size_t padded = MAX(size, ((size + 3) & -ALIGNMENT) + 4);
  void *block = NULL;
  if (heap_caps_get_free_size(INTERNAL) >= (uint64_t)size + DRIVER_BYTES)
    block = heap_caps_aligned_alloc(ALIGNMENT, padded, INTERNAL);
#if CONFIG_SPIRAM
  if (!block)
    block = heap_caps_aligned_alloc(ALIGNMENT, padded, MALLOC_CAP_SPIRAM);
#endif
  return block;
}

/// ESP-IDF's own realloc keeps an alignment of only 4.
void *port_reallocate(void *block, size_t size) {
  void *moved = port_allocate(MEMORY_RUNTIME, size);
  if (moved && block) {
    memcpy(moved, block, MIN(size, heap_caps_get_allocated_size(block)));
    heap_caps_free(block);
  }
  return moved;
}

void port_free(void *block) { heap_caps_free(block); }

uint32_t port_free_memory(void) { return heap_caps_get_free_size(MALLOC_CAP_8BIT); }
