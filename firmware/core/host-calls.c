// The game's imports. Every argument comes from a stranger's code. After a failure the engine
// leaves the game at once, so what a call returns then does not matter.

#include "bytes.h"
#include "display.h"
#include "failure.h"
#include "imports.h"
#include "interface.h"
#include "pack.h"
#include "saves.h"
#include "serial.h"
#include "session.h"
#include "sound.h"
#include <string.h>

static bool require(const char *call, bool holds) {
  if (!holds)
    fail_with_fault(FAULT_BAD_HOST_CALL, 0, 0, call);
  return holds;
}

/// A range of the game's memory, or NULL after failing.
static uint8_t *game_bytes(const char *call, uint32_t address, uint32_t length) {
  bool inside = is_within(address, length, session.memory_size);
  return require(call, inside) ? session.memory + address : NULL;
}

static bool read_text(const char *call, uint32_t address, uint32_t units, Text *text) {
  if (!require(call, units <= INT32_MAX))
    return false;
  const uint8_t *bytes = game_bytes(call, address, 2 * units);
  if (bytes)
    text_add_utf16(text, bytes, units);
  return bytes;
}

static bool read_slot(const char *call, uint32_t address, uint32_t units, Text *slot) {
  if (!read_text(call, address, units, slot))
    return false;
  if (!is_slot_name(slot->bytes))
    fail_with_fault(FAULT_BAD_SLOT_NAME, 0, 0, slot->bytes);
  return is_slot_name(slot->bytes);
}

static void write_string(uint8_t *target, const char *text, uint32_t max_units) {
  uint32_t units = 0;
  while (text && *text && units < max_units)
    write_u16(target + 2 * ++units, text_next_character(&text));
  write_u16(target, units);
}

void host_read_setup(uint32_t record) {
  uint8_t *setup = game_bytes("readSetup", record, SETUP_SIZE);
  if (!setup)
    return;
  memset(setup, 0, SETUP_SIZE);
  write_u16(setup + SETUP_WIDTH, read_u16(session.view + BOARD_VIEW_WIDTH));
  write_u16(setup + SETUP_HEIGHT, read_u16(session.view + BOARD_VIEW_HEIGHT));
  write_u32(setup + SETUP_CART_CRC, session.cart.crc);
  write_string(setup + SETUP_SCENE, session.setup.scene, MAX_SCENE_NAME);
  if (session_is_online()) {
    write_u32(setup + SETUP_ROLE, NETWORK_ROLE_CLIENT);
    port_random(setup + SETUP_SECRET, SECRET_BYTES);
    write_string(setup + SETUP_ROOM, session.setup.room, MAX_ROOM_CODE);
  }
}

void host_present(uint32_t list, uint32_t length) {
  const uint8_t *bytes = game_bytes("present", list, length);
  if (bytes && require("present", length <= MAX_DISPLAY_LIST_BYTES))
    display_present(bytes, length);
}

void host_read_asset(uint32_t asset, uint32_t offset, uint32_t target, uint32_t length) {
  uint8_t *bytes = game_bytes("readAsset", target, length);
  if (!bytes)
    return;
  const uint8_t *source =
      pack_find(session.cart.pack, session.cart.pack_size, asset, offset, length);
  if (source)
    memcpy(bytes, source, length);
  else
    fail_with_fault(FAULT_MISSING_ASSET, asset, 0, "");
}

void host_play_sound(uint32_t command) {
  const uint8_t *bytes = game_bytes("playSound", command, SOUND_COMMAND_SIZE);
  if (bytes)
    sound_play(bytes);
}

void host_log(uint32_t text, uint32_t units) {
  Text line = {0};
  if (read_text("log", text, units, &line))
    serial_send(SERIAL_LINE_LOG, line.bytes);
}

void host_fail(uint32_t fault, uint32_t first, uint32_t second, uint32_t text, uint32_t units) {
  Text detail = {0};
  if (read_text("fail", text, units, &detail))
    fail_with_fault(fault, first, second, detail.bytes);
}

int32_t host_read_save(uint32_t slot, uint32_t units, uint32_t target, uint32_t capacity) {
  Text name = {0};
  if (!read_slot("readSave", slot, units, &name))
    return STORE_RESULT_FAILED;
  uint8_t *bytes = game_bytes("readSave", target, capacity);
  return bytes ? port_store_read(session.cart.id, name.bytes, bytes, capacity)
               : STORE_RESULT_FAILED;
}

int32_t host_write_save(uint32_t slot, uint32_t units, uint32_t data, uint32_t length) {
  Text name = {0};
  if (!read_slot("writeSave", slot, units, &name))
    return STORE_RESULT_FAILED;
  const uint8_t *bytes = game_bytes("writeSave", data, length);
  return bytes ? saves_write(session.cart.id, name.bytes, bytes, length) : STORE_RESULT_FAILED;
}

void host_send_datagram(uint32_t peer, uint32_t data, uint32_t length) {
  const uint8_t *bytes = game_bytes("sendDatagram", data, length);
  if (bytes && require("sendDatagram", length <= MAX_DATAGRAM_BYTES) && peer == 0 &&
      session_is_online())
    port_send_datagram(bytes, length);
}

int32_t host_receive_datagram(uint32_t target, uint32_t peer_target) {
  uint8_t *bytes = game_bytes("receiveDatagram", target, MAX_DATAGRAM_BYTES);
  uint8_t *peer = game_bytes("receiveDatagram", peer_target, sizeof(int32_t));
  int32_t length =
      bytes && peer && session_is_online() ? port_receive_datagram(bytes) : NO_DATAGRAM;
  if (length != NO_DATAGRAM)
    write_u32(peer, 0);
  return length;
}
