// The XPT2046 touch controller: one SPI exchange, and the point on the screen that it means.
#pragma once

#include <stdint.h>

/// A multiple of 4, as DMA needs.
#define TOUCH_EXCHANGE_BYTES 24

/// Fills in the bytes to send. As many come back at the same time.
void touch_write_request(uint8_t *request);

/// The point in a BoardView as x | y << 16, or NO_POINTER unless the press is firm and steady.
int32_t touch_read_reply(const uint8_t *view, const uint8_t *reply);
