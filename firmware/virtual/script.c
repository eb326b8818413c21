// Scripted input. The file `inputs` has lines of TICK BUTTONS POINTER, and `serial` of TICK BYTE.

#include "interface.h"
#include "port.h"
#include "report.h"
#include "virtual.h"

typedef struct {
  FILE *file;
  bool has_line;
  int32_t tick, first, second;
} Script;

static Script inputs, serial;
static TickInput held = {.buttons = 0, .pointer = NO_POINTER};
static uint32_t ticks, tick_microseconds;

static void advance(Script *script) {
  char line[64];
  script->has_line = fgets(line, sizeof line, script->file) &&
                     sscanf(line, "%d %d %d", &script->tick, &script->first, &script->second) >= 2;
}

static void open_script(Script *script, const char *name) {
  if (!option(name) || !(script->file = fopen(option(name), "r")))
    report_error("It cannot read its %s file", name);
  advance(script);
}

void script_open(void) {
  open_script(&inputs, "inputs");
  open_script(&serial, "serial");
  tick_microseconds = option_number("tickMicroseconds");
}

uint32_t script_ticks(void) { return ticks; }

TickInput port_read_input(const uint8_t *view) {
  (void)view;
  for (; inputs.has_line && inputs.tick <= (int32_t)ticks; advance(&inputs))
    held = (TickInput){.buttons = inputs.first, .pointer = inputs.second};
  ticks++;
  board_time += tick_microseconds * 1000ull;
  return held;
}

// The core reads a tick's bytes after its input. Those of tick -1 come before the game boots.
int port_read_serial(void) {
  if (!serial.has_line || serial.tick >= (int32_t)ticks)
    return -1;
  int byte = serial.first;
  advance(&serial);
  return byte;
}

// A scripted pointer is no finger on the glass, so there is no on-screen pad.
uint32_t port_overlay(uint8_t *commands, uint32_t capacity) {
  (void)commands, (void)capacity;
  return 0;
}
