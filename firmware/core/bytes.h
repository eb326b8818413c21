// Little-endian fields of the interface's records, at any alignment.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline uint16_t read_u16(const uint8_t *field) { return field[0] | field[1] << 8; }

static inline uint32_t read_u32(const uint8_t *field) {
  return read_u16(field) | (uint32_t)read_u16(field + 2) << 16;
}

static inline void write_u16(uint8_t *field, uint32_t value) {
  field[0] = value & 0xff;
  field[1] = value >> 8 & 0xff;
}

static inline void write_u32(uint8_t *field, uint32_t value) {
  write_u16(field, value);
  write_u16(field + 2, value >> 16);
}

/// Whether a range lies in `size` bytes, however large its numbers.
static inline bool is_within(uint32_t offset, uint32_t length, uint32_t size) {
  return length <= size && offset <= size - length;
}

/// zlib's CRC-32. Start with a `crc` of 0, or go on from an earlier result.
uint32_t checksum(uint32_t crc, const uint8_t *bytes, uint32_t length);
