// A port and an engine that do as little as they can, but touch every byte that the core hands
// them, so that the sanitizers see it.

#include "port.h"
#include "bytes.h"
#include "controller.h"
#include "engine.h"
#include "fuzz.h"
#include "interface.h"
#include "panel.h"
#include "saves.h"
#include "session.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

Input serial_input;
bool bus_is_checked;

static uint64_t nanoseconds;
static bool locked[LOCK_COUNT];
static uint8_t scratch[MAX_DISPLAY_LIST_BYTES], save[MAX_SAVE_BYTES];
static uint32_t save_length = 100;

uint64_t port_microseconds(void) { return nanoseconds / 1000; }
void port_sleep_ms(uint32_t milliseconds) { nanoseconds += milliseconds * 1000000ull; }
void port_log(const char *line) { assert(line[0] == SERIAL_MARK && !strpbrk(line, "\r\n\033")); }
void port_random(uint8_t *target, uint32_t length) { memset(target, 1, length); }
void port_watch_game(bool running) {}
void *port_allocate(MemoryUse use, size_t size) { return malloc(size); }
void port_free(void *block) { free(block); }
uint32_t port_free_memory(void) { return 0; }
void port_frame_ready(void) {}

void port_lock(Lock lock) {
  assert(!locked[lock]);
  locked[lock] = true;
}

void port_unlock(Lock lock) {
  assert(locked[lock]);
  locked[lock] = false;
}

void port_panel_reset(bool active) { controller_reset_pin(active, nanoseconds); }
void port_panel_end_frame(void) {}

static void check_on_screen(const uint8_t *span, uint32_t offset_field, uint32_t size_field) {
  int32_t offset = read_u16(core_view() + offset_field), size = read_u16(core_view() + size_field);
  assert((span[0] << 8 | span[1]) >= offset && (span[2] << 8 | span[3]) < offset + size);
}

void port_panel_command(uint8_t command, const uint8_t *parameters, uint32_t length) {
  assert(length <= MAX_PANEL_PARAMETERS);
  if (length > 0)
    memcpy(scratch, parameters, length);
  if (bus_is_checked) {
    if (command == 0x2a)
      check_on_screen(parameters, BOARD_VIEW_OFFSET_X, BOARD_VIEW_WIDTH);
    if (command == 0x2b)
      check_on_screen(parameters, BOARD_VIEW_OFFSET_Y, BOARD_VIEW_HEIGHT);
    controller_command(command, nanoseconds);
    controller_data(parameters, length);
  }
}

void port_panel_pixels(const uint8_t *pixels, uint32_t length) {
  assert(length > 0 && length <= BAND_BYTES && (uintptr_t)pixels % 4 == 0);
  if (bus_is_checked)
    controller_data(pixels, length);
}

TickInput port_read_input(const uint8_t *view) { return (TickInput){0, NO_POINTER}; }
uint32_t port_overlay(uint8_t *commands, uint32_t capacity) { return 0; }

int port_read_serial(void) {
  if (serial_input.length == 0)
    return -1;
  serial_input.length--;
  return *serial_input.bytes++;
}

int32_t port_store_read(const char *game, const char *slot, uint8_t *target, uint32_t capacity) {
  assert(!strpbrk(game, "./\\") && is_slot_name(slot));
  if (save_length <= capacity)
    memcpy(target, save, save_length);
  return save_length;
}

int32_t port_store_write(const char *game, const char *slot, const uint8_t *data, uint32_t length) {
  assert(!strpbrk(game, "./\\") && is_slot_name(slot) && locked[LOCK_PANEL]);
  memcpy(save, data, length);
  return STORE_RESULT_DONE;
}

void port_store_list(const char *game, void (*visit)(const char *slot, uint32_t length)) {
  visit("slot", save_length);
}

void port_send_datagram(const uint8_t *data, uint32_t length) {
  assert(length <= MAX_DATAGRAM_BYTES);
  memcpy(scratch, data, length);
}

int32_t port_receive_datagram(uint8_t *target) {
  memset(target, 1, MAX_DATAGRAM_BYTES);
  return MAX_DATAGRAM_BYTES;
}

// A small memory, so that chance finds its edges.
void engine_load(void) {
  static uint8_t memory[2 * MAX_DATAGRAM_BYTES];
  checksum(0, session.cart.wasm, session.cart.wasm_size);
  memset(memory, 0, sizeof memory);
  session.memory = memory;
  session.memory_size = sizeof memory;
}

void engine_boot(void) {}

uint32_t engine_tick(TickInput input) {
  assert(input.buttons >> 2 * PLAYER_BUTTON_BITS == 0);
  return GAME_STATUS_RUNNING;
}
