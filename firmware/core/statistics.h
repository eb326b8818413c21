// The Statistics line of the serial log.
#pragma once

#include <stdint.h>

/// Counts a frame. Display thread.
void statistics_add_frame(uint32_t microseconds, uint32_t bus_bytes);

/// Counts a tick, the `ticks`th since the start, and logs once a second. Game thread.
void statistics_add_tick(uint32_t ticks, uint32_t microseconds);
