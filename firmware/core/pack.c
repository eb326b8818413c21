#include "pack.h"

#include "bytes.h"
#include "interface.h"
#include <stddef.h>

const uint8_t *pack_find(const uint8_t *pack, uint32_t pack_size, uint32_t asset, uint32_t offset,
                         uint32_t length) {
  if (pack_size < PACK_HEADER_SIZE || asset == 0 ||
      asset > read_u32(pack + PACK_HEADER_ASSET_COUNT) ||
      asset > (pack_size - PACK_HEADER_SIZE) / PACK_ENTRY_SIZE)
    return NULL;
  const uint8_t *entry = pack + PACK_HEADER_SIZE + (asset - 1) * PACK_ENTRY_SIZE;
  uint32_t start = read_u32(entry + PACK_ENTRY_OFFSET);
  uint32_t size = read_u32(entry + PACK_ENTRY_LENGTH);
  if (!is_within(start, size, pack_size) || !is_within(offset, length, size))
    return NULL;
  return pack + start + offset;
}
