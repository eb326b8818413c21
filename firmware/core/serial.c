#include "serial.h"

#include "interface.h"
#include "text.h"
#include <stdio.h>

#define KEY_COUNT (2 * PLAYER_BUTTON_BITS)
/// More than the line carries in a tick: a flood cannot hold the game up.
#define MAX_BYTES_PER_POLL 1024

static struct {
  uint32_t held_keys, fresh_keys;
  /// The game whose input is being recorded, or NULL.
  const char *recorded_game;
  TickInput recorded;
} line;

void serial_send(char kind, const char *fields) {
  char text[TEXT_BYTES + 3];
  snprintf(text, sizeof text, "%c%c%s%s", SERIAL_MARK, kind, *fields ? " " : "", fields);
  port_log(text);
}

/// Returns whether a Record command was among the bytes.
static bool poll(void) {
  bool record = false;
  int byte;
  for (int i = 0; i < MAX_BYTES_PER_POLL && (byte = port_read_serial()) >= 0; i++) {
    uint32_t key = 1u << byte % KEY_COUNT;
    int command = byte - byte % KEY_COUNT;
    if (command == SERIAL_COMMAND_KEY_DOWN) {
      line.held_keys |= key;
      line.fresh_keys |= key;
    } else if (command == SERIAL_COMMAND_KEY_UP) {
      line.held_keys &= ~key;
    }
    record |= byte == SERIAL_COMMAND_RECORD;
  }
  return record;
}

static void send_save(const char *slot, uint32_t length) {
  uint8_t *save = port_allocate(MEMORY_RUNTIME, length);
  if (!save || port_store_read(line.recorded_game, slot, save, length) != (int32_t)length) {
    serial_send(SERIAL_LINE_LOG, "A save cannot be read, so the recording may replay differently.");
    length = 0;
  }
  for (uint32_t start = 0; start < length; start += SERIAL_SAVE_CHUNK) {
    Text fields = {0};
    text_format(&fields, "%s ", slot);
    for (uint32_t i = start; i < length && i < start + SERIAL_SAVE_CHUNK; i++)
      text_format(&fields, "%02x", save[i]);
    serial_send(SERIAL_LINE_SAVE, fields.bytes);
  }
  port_free(save);
}

void serial_start(const char *game) {
  line.held_keys = line.fresh_keys = 0;
  line.recorded = (TickInput){.buttons = 0, .pointer = NO_POINTER};
  line.recorded_game = poll() ? game : NULL;
  if (line.recorded_game) {
    serial_send(SERIAL_LINE_RECORDING, "");
    port_store_list(game, send_save);
  }
}

TickInput serial_merge_input(uint32_t tick, TickInput input) {
  poll();
  input.buttons |= line.held_keys | line.fresh_keys;
  line.fresh_keys = 0;
  bool changed = input.buttons != line.recorded.buttons || input.pointer != line.recorded.pointer;
  if (line.recorded_game && changed) {
    Text fields = {0};
    text_format(&fields, "%lu %lu %ld", (unsigned long)tick, (unsigned long)input.buttons,
                (long)input.pointer);
    serial_send(SERIAL_LINE_INPUT, fields.bytes);
    line.recorded = input;
  }
  return input;
}
