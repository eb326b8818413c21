// Counts the instructions of each tick of a game compiled to native code, without those of its host
// calls. Input: the pack's size and the tick count as words, a Setup record, each tick's two
// arguments, then the pack. Output for each tick: instructions, and its display list's CRC-32.

#include "bytes.h"
#include "imports.h"
#include "interface.h"
#include "native-game.h"
#include "pack.h"
#include "rv32.h"
#include <stdio.h>
#include <stdlib.h>

static _Alignas(8) uint8_t pages[GAME_MEMORY_BYTES];
NativeMemory native_memory = pages;
uintptr_t native_stack_limit;

static const uint8_t *setup, *pack;
static uint32_t pack_size, host_instructions, list_crc;

void native_trap(wasm_rt_trap_t trap) { exit(1 + trap); }

void host_read_setup(uint32_t record) { memcpy(native_memory + record, setup, SETUP_SIZE); }
void host_present(uint32_t list, uint32_t length) {
  list_crc = checksum(0, native_memory + list, length);
}

void host_read_asset(uint32_t asset, uint32_t offset, uint32_t target, uint32_t length) {
  memcpy(native_memory + target, pack_find(pack, pack_size, asset, offset, length), length);
}

void host_play_sound(uint32_t command) {}
void host_log(uint32_t text, uint32_t units) {}
void host_fail(uint32_t fault, uint32_t first, uint32_t second, uint32_t text, uint32_t units) {
  exit(fault);
}
int32_t host_read_save(uint32_t slot, uint32_t units, uint32_t target, uint32_t capacity) {
  return STORE_RESULT_MISSING;
}
int32_t host_write_save(uint32_t slot, uint32_t units, uint32_t data, uint32_t length) {
  return STORE_RESULT_DONE;
}
void host_send_datagram(uint32_t peer, uint32_t data, uint32_t length) {}
int32_t host_receive_datagram(uint32_t target, uint32_t peer_target) { return NO_DATAGRAM; }

#define UNCOUNTED(statement)                                                                       \
  uint32_t start = rv32_instructions();                                                            \
  statement;                                                                                       \
  host_instructions += rv32_instructions() - start
#define PROCEDURE(name, signature, call, ...)                                                      \
  void w2c_spritelet_##name(void *module, __VA_ARGS__) { UNCOUNTED(call); }
#define FUNCTION(name, signature, call, ...)                                                       \
  uint32_t w2c_spritelet_##name(void *module, __VA_ARGS__) {                                       \
    UNCOUNTED(int32_t result = call);                                                              \
    return result;                                                                                 \
  }
HOST_IMPORTS(PROCEDURE, FUNCTION)

int main(void) {
  const uint32_t *input = (const uint32_t *)RV32_INPUT;
  pack_size = *input++;
  uint32_t ticks = *input++;
  setup = (const uint8_t *)input;
  input += SETUP_SIZE / sizeof *input;
  pack = (const uint8_t *)(input + 2 * ticks);
  game_instantiate();
  game_boot();
  for (; ticks > 0; ticks--, input += 2) {
    host_instructions = 0;
    uint32_t start = rv32_instructions();
    game_tick(input[0], input[1]);
    printf("%lu %lu\n", rv32_instructions() - start - host_instructions, list_crc);
  }
  exit(0);
}
