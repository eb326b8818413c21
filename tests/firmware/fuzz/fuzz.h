// What the fuzz targets and their port share.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// The bytes of a fuzz input that have not been used yet.
typedef struct {
  const uint8_t *bytes;
  uint32_t length;
} Input;

/// What `port_read_serial` returns.
extern Input serial_input;

/// Whether the panel's bytes go to the controller model, which ends the run at a bad window.
extern bool bus_is_checked;
