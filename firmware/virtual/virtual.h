// What the parts of the virtual board share.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/// A setting, given as the argument NAME=VALUE, or NULL. `run-virtual.ts` lists them.
const char *option(const char *name);
uint32_t option_number(const char *name);

/// The board's modelled time in nanoseconds. Only waits, the bus and `tickMicroseconds` move it.
extern _Atomic uint64_t board_time;

/// Arms the watchdog to start the program again with these arguments.
void system_open(char **arguments);
bool system_was_restarted(void);
uint32_t system_peak_memory(void);

void bus_open(uint32_t clock_hz);
/// Ends a frame in the trace, and reports the picture.
void bus_report_frame(void);

void script_open(void);
/// How many ticks have asked for their input.
uint32_t script_ticks(void);

void network_open(void);
