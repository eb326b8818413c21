// The virtual board: the firmware core on a desktop, booting from an image of a board's flash.

#include "bytes.h"
#include "glass.h"
#include "interface.h"
#include "port.h"
#include "report.h"
#include "schedule.h"
#include "virtual.h"
#include <stdlib.h>
#include <string.h>

static char **arguments;

const char *option(const char *name) {
  size_t length = strlen(name);
  for (char **argument = arguments + 1; *argument; argument++)
    if (strncmp(*argument, name, length) == 0 && (*argument)[length] == '=')
      return *argument + length + 1;
  return NULL;
}

uint32_t option_number(const char *name) {
  return option(name) ? strtoul(option(name), NULL, 10) : 0;
}

/// Reads the file that an option names. What lies beyond its end is erased flash.
static void read_image(const char *name, uint8_t *target, size_t size) {
  memset(target, 0xff, size);
  FILE *file = option(name) ? fopen(option(name), "rb") : NULL;
  if (!file || (fread(target, 1, size, file) < size && ferror(file)))
    report_error("It cannot read its %s file", name);
  fclose(file);
}

static void report_totals(uint64_t start, uint32_t sound_crc) {
  char totals[200];
  int length = snprintf(
      totals, sizeof totals, "{\"ticks\":%u,\"seconds\":%.9f,\"soundCrc\":%u,\"peakHeapBytes\":%u}",
      script_ticks(), (board_time - start) / 1e9, sound_crc, system_peak_memory());
  report(REPORT_TOTALS, totals, length);
}

int main(int count, char **values) {
  (void)count;
  arguments = values;
  system_open(arguments);
  script_open();

  static _Alignas(4) uint8_t flash[CART_OFFSET + CART_BYTES], fitted[BOARD_RECORD_SIZE];
  const uint8_t *board = flash + BOARD_OFFSET, *panel = board;
  read_image("flash", flash, sizeof flash);
  if (option("panel")) {
    read_image("panel", fitted, sizeof fitted);
    panel = fitted;
  }
  if (!core_check_board(board, BOARD_BYTES) || !core_check_board(panel, BOARD_RECORD_SIZE))
    return EXIT_SUCCESS;

  core_load(&(CoreSetup){
      .board = board,
      .cart = flash + CART_OFFSET,
      .cart_capacity = CART_BYTES,
      .reset_cause = system_was_restarted() ? RESET_WATCHDOG : RESET_NORMAL,
      .scene = option("scene"),
      .room = option("room"),
  });
  if (core_wants_network() && option("host"))
    network_open();
  glass_mount(panel, core_view() == board + BOARD_RECORD_PORTRAIT);
  bus_open(read_u32(board + BOARD_RECORD_CLOCK_HZ));
  core_start();
  uint64_t start = board_time;
  report_totals(start, schedule_run(option("schedule"), option_number("frames")));
  return EXIT_SUCCESS;
}
