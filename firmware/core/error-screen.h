#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  /// The default font's asset, which is trusted.
  const uint8_t *font;
  int32_t width, height;
  bool is_round;
} ErrorScreen;

/// Writes a display list that shows a message of at most TEXT_BYTES, and returns its length.
uint32_t error_screen_write(const ErrorScreen *screen, const char *message, uint8_t *list);
