// The rules for saves that every port shares.
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool is_slot_name(const char *name);

/// As the `writeSave` import: keeps the game within its share, and writes between two frames.
int32_t saves_write(const char *game, const char *slot, const uint8_t *data, uint32_t length);
