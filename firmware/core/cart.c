#include "cart.h"

#include "arena.h"
#include "bytes.h"
#include "failure.h"
#include "interface.h"
#include <string.h>

#define CRC_BYTES 4

void fail_damaged_cart(const char *cause) {
  fail("The cart is damaged: %s. Run \"spritelet flash\" again.", cause);
}

/// The id names the game's saves, so it must not be able to name anything else.
static bool is_plain_id(const uint8_t *id) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  return id[0] && memchr(id, 0, CART_ID_BYTES) && !id[strspn((const char *)id, allowed)];
}

static bool is_part(uint32_t offset, uint32_t size, uint32_t end) {
  return offset >= CART_HEADER_SIZE && is_within(offset, size, end);
}

static const char *find_damage(const uint8_t *bytes, uint32_t capacity) {
  uint32_t size = read_u32(bytes + CART_HEADER_TOTAL_SIZE);
  if (size < CART_HEADER_SIZE + CRC_BYTES || size > capacity || size > MAX_PACK_BYTES)
    return "its size is wrong";
  uint32_t end = size - CRC_BYTES;
  if (checksum(0, bytes, end) != read_u32(bytes + end))
    return "its checksum is wrong";
  uint32_t wasm = read_u32(bytes + CART_HEADER_WASM_OFFSET);
  uint32_t pack = read_u32(bytes + CART_HEADER_ASSETS_OFFSET);
  if (!is_part(wasm, read_u32(bytes + CART_HEADER_WASM_SIZE), end) ||
      !is_part(pack, read_u32(bytes + CART_HEADER_ASSETS_SIZE), end))
    return "a part lies outside the file";
  if (!is_plain_id(bytes + CART_HEADER_ID))
    return "its game id is not a plain name";
  if (pack % 4 != 0)
    return "its assets are not aligned";
  if (read_u16(bytes + CART_HEADER_MEMORY_PAGES) == 0)
    return "it asks for no memory";
  return NULL;
}

bool cart_open(Cart *cart, const uint8_t *bytes, uint32_t capacity) {
  if (capacity < CART_HEADER_SIZE || read_u32(bytes + CART_HEADER_MAGIC) != CART_MAGIC) {
    fail("There is no game on this board. Put one on it with \"spritelet flash\".");
    return false;
  }
  if (read_u16(bytes + CART_HEADER_VERSION) != CART_VERSION) {
    fail("The cart has format version %d, and this firmware reads version %d. Run \"spritelet "
         "flash\" again.",
         read_u16(bytes + CART_HEADER_VERSION), CART_VERSION);
    return false;
  }
  const char *damage = find_damage(bytes, capacity);
  if (damage) {
    fail_damaged_cart(damage);
    return false;
  }
  *cart = (Cart){
      .id = (const char *)bytes + CART_HEADER_ID,
      .flags = read_u16(bytes + CART_HEADER_FLAGS),
      .crc = read_u32(bytes + read_u32(bytes + CART_HEADER_TOTAL_SIZE) - CRC_BYTES),
      .memory_pages = read_u16(bytes + CART_HEADER_MEMORY_PAGES),
      .wasm = bytes + read_u32(bytes + CART_HEADER_WASM_OFFSET),
      .wasm_size = read_u32(bytes + CART_HEADER_WASM_SIZE),
      .pack = bytes + read_u32(bytes + CART_HEADER_ASSETS_OFFSET),
      .pack_size = read_u32(bytes + CART_HEADER_ASSETS_SIZE),
  };
  return true;
}
