// Look-up in an asset pack that nothing has checked.
#pragma once

#include <stdint.h>

/// Returns `length` bytes from `offset` in an asset, or NULL if it has no such bytes.
const uint8_t *pack_find(const uint8_t *pack, uint32_t pack_size, uint32_t asset, uint32_t offset,
                         uint32_t length);
