// The SPI bus to the panel model: its timing, and the trace of every transaction.

#include "controller.h"
#include "glass.h"
#include "interface.h"
#include "port.h"
#include "report.h"
#include "virtual.h"

enum { TRACE_COMMAND, TRACE_DATA, TRACE_END_OF_FRAME };

static struct {
  uint32_t clock_hz;
  FILE *trace;
  /// As with DMA, these are read late, so a band that is reused too early shows.
  const uint8_t *pixels_in_flight;
  uint32_t length_in_flight;
  bool lit, unchanged;
} bus;

void bus_open(uint32_t clock_hz) {
  bus.clock_hz = clock_hz;
  if (option("trace") && !(bus.trace = fopen(option("trace"), "wb")))
    report_error("It cannot write %s", option("trace"));
}

static void transfer(uint8_t kind, const uint8_t *bytes, uint32_t length) {
  if (bus.trace)
    write_record(bus.trace, kind, bytes, length);
  if (kind == TRACE_COMMAND)
    controller_command(bytes[0], board_time);
  else
    controller_data(bytes, length);
  bool is_short = length <= MAX_SHORT_TRANSACTION_BYTES;
  board_time += 1000 * (is_short ? SHORT_TRANSACTION_MICROSECONDS : LONG_TRANSACTION_MICROSECONDS);
  board_time += length * 8000000000ull / bus.clock_hz;
  bus.unchanged = false;
}

static void finish_pixels(void) {
  if (bus.pixels_in_flight)
    transfer(TRACE_DATA, bus.pixels_in_flight, bus.length_in_flight);
  bus.pixels_in_flight = NULL;
}

void port_panel_reset(bool active) { controller_reset_pin(active, board_time); }

void port_panel_command(uint8_t command, const uint8_t *parameters, uint32_t length) {
  finish_pixels();
  transfer(TRACE_COMMAND, &command, 1);
  if (length > 0)
    transfer(TRACE_DATA, parameters, length);
}

void port_panel_pixels(const uint8_t *pixels, uint32_t length) {
  finish_pixels();
  bus.pixels_in_flight = pixels;
  bus.length_in_flight = length;
}

void port_panel_end_frame(void) {
  finish_pixels();
  bus.lit = true;
}

void bus_report_frame(void) {
  if (bus.trace)
    write_record(bus.trace, TRACE_END_OF_FRAME, NULL, 0);
  if (bus.unchanged)
    report(REPORT_FRAME, NULL, 0);
  else
    glass_report(bus.lit);
  bus.unchanged = true;
}
