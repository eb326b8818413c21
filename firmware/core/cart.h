// A cart in flash, checked before anything trusts it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const char *id;
  uint32_t flags, crc, memory_pages;
  const uint8_t *wasm, *pack;
  uint32_t wasm_size, pack_size;
} Cart;

/// Fills `cart` from the start of a partition, or fails and leaves it alone.
bool cart_open(Cart *cart, const uint8_t *bytes, uint32_t capacity);

/// Stops the game because of a flaw in its cart.
void fail_damaged_cart(const char *cause);
