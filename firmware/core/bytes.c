#include "bytes.h"

// Four bits at a time: the table stays in one cache line while the cart streams past it.
#define BIT(crc) ((crc) >> 1 ^ ((crc) % 2 ? 0xedb88320u : 0))
#define NIBBLE(crc) BIT(BIT(BIT(BIT(crc))))
#define ROW(first) NIBBLE(first), NIBBLE(first + 1), NIBBLE(first + 2), NIBBLE(first + 3)

uint32_t checksum(uint32_t crc, const uint8_t *bytes, uint32_t length) {
  static const uint32_t table[16] = {ROW(0u), ROW(4u), ROW(8u), ROW(12u)};
  crc = ~crc;
  for (uint32_t i = 0; i < length; i++) {
    crc ^= bytes[i];
    crc = crc >> 4 ^ table[crc & 15];
    crc = crc >> 4 ^ table[crc & 15];
  }
  return ~crc;
}
