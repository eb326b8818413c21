// The ways in which the virtual board can drive the core's frame loop.
#pragma once

#include <stdint.h>

/// Runs the started game for `ticks` ticks, or until it fails, on the named schedule. Returns the
/// CRC-32 of its sound.
uint32_t schedule_run(const char *name, uint32_t ticks);
