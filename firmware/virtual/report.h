// What the virtual board tells `host/firmware/run-virtual.ts` on its standard output.
#pragma once

#include <stdint.h>
#include <stdio.h>

typedef enum {
  /// Width and height, then RGB565 pixels, all as u16. Empty if nothing was sent since the last.
  REPORT_FRAME = 'F',
  /// A line of the serial log.
  REPORT_SERIAL = 'S',
  /// JSON, at the end of a run.
  REPORT_TOTALS = 'T',
} ReportKind;

/// Writes a kind byte, a 32-bit length and the bytes: the format of reports and of SPI traces.
void write_record(FILE *file, uint8_t kind, const void *bytes, uint32_t length);

void report(ReportKind kind, const void *bytes, uint32_t length);

/// Ends the program with a message on the standard error.
__attribute__((noreturn, format(printf, 1, 2))) void report_error(const char *format, ...);
