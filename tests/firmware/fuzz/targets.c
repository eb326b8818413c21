// libFuzzer's entry. FUZZ_TARGET names the target, and FUZZ_BOARDS and FUZZ_CART are sound files
// for whatever the target does not vary. The boards have one controller, and different screens.

#include "bytes.h"
#include "controller.h"
#include "display.h"
#include "failure.h"
#include "fuzz.h"
#include "imports.h"
#include "interface.h"
#include "pack.h"
#include "session.h"
#include "sound.h"
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ASSETS_TRIED 12

static Input good_boards, good_cart;

static Input take(Input *input, uint32_t length) {
  Input part = {input->bytes, length < input->length ? length : input->length};
  *input = (Input){input->bytes + part.length, input->length - part.length};
  return part;
}

static uint32_t take_number(Input *input, uint32_t length) {
  uint32_t number = 0;
  Input part = take(input, length);
  memcpy(&number, part.bytes, part.length);
  return number;
}

/// A copy with a correct checksum at `offset`, without which no change would get past the first
/// test.
static uint8_t *sealed(Input input, uint32_t offset) {
  uint8_t *copy = memcpy(malloc(input.length), input.bytes, input.length);
  if (is_within(offset, 4, input.length))
    write_u32(copy + offset, checksum(0, copy, offset));
  return copy;
}

static void boot(const uint8_t *board, Input cart) {
  core_load(&(CoreSetup){board, cart.bytes, cart.length, RESET_NORMAL, "scene", "room"});
  core_start();
}

/// Quicker than booting, for targets that leave the cart alone.
static void recover(void) {
  if (!session.view || core_failure())
    boot(good_boards.bytes, good_cart);
}

static void mix(uint32_t count) {
  int16_t samples[2 * MAX_MIX_SAMPLES];
  core_mix(samples, count % (2 * MAX_MIX_SAMPLES));
}

static void fuzz_cart(Input input) {
  uint32_t size =
      input.length >= CART_HEADER_SIZE ? read_u32(input.bytes + CART_HEADER_TOTAL_SIZE) : 0;
  uint8_t *cart = sealed(input, size - 4);
  boot(good_boards.bytes, (Input){cart, input.length});
  core_tick();
  mix(8);
  free(cart);
}

static void fuzz_board(Input input) {
  uint8_t *board = sealed(input, BOARD_RECORD_CRC);
  if (core_check_board(board, input.length)) {
    boot(board, take(&input, 0));
    assert(core_draw()); // The screen that says there is no cart.
  }
  free(board);
}

static void use_asset(uint32_t asset, uint32_t kind) {
  static const uint8_t ops[] = {OP_SPRITE, OP_TRANSFORMED_SPRITE, OP_TILE_LAYER, OP_TEXT};
  for (uint32_t variant = 0; variant < 2 * sizeof ops; variant++) {
    uint8_t list[LIST_HEADER_SIZE + COMMAND_SIZE + 4] = {0}, *command = list + LIST_HEADER_SIZE;
    uint8_t op = command[COMMAND_OP] = ops[variant / 2], second = variant % 2;
    if (kind != (op == OP_TEXT         ? ASSET_KIND_FONT
                 : op == OP_TILE_LAYER ? ASSET_KIND_MAP
                                       : ASSET_KIND_SPRITE))
      continue;
    write_u32(list + LIST_HEADER_CLOCK, 7 * variant);
    write_u16(command + COMMAND_ASSET, asset);
    write_u16(command + COMMAND_X, second); // For tiles, the layer.
    write_u16(command + SPRITE_COMMAND_FRAME, op == OP_TEXT ? 2 : second);
    if (op == OP_SPRITE) {
      command[COMMAND_FLAGS] = second * (DRAW_FLAG_FLIP_X | DRAW_FLAG_FLIP_Y | DRAW_FLAG_REPEAT_X);
    } else if (op == OP_TRANSFORMED_SPRITE) {
      write_u16(command + TRANSFORMED_SPRITE_COMMAND_ANGLE, 5000);
      write_u32(command + TRANSFORMED_SPRITE_COMMAND_SCALE_X, 0x01800100);
    } else if (op == OP_TEXT) {
      write_u16(command + TEXT_COMMAND_SCALE, 1 + second);
      write_u32(command + COMMAND_SIZE, 'A' | 0x0416 << 16);
    }
    display_present(list, sizeof list - (op == OP_TEXT ? 0 : 4));
    core_draw();
  }
}

static void fuzz_pack(Input input) {
  recover();
  sound_open(input.bytes, input.length);
  bool is_drawable = display_use_pack(input.bytes, input.length);
  for (uint32_t asset = 1; asset <= MAX_ASSETS_TRIED; asset++) {
    const uint8_t *bytes = pack_find(input.bytes, input.length, asset, 3, 4);
    if (!bytes)
      continue;
    read_u32(bytes);
    const uint8_t *entry = input.bytes + PACK_HEADER_SIZE + (asset - 1) * PACK_ENTRY_SIZE;
    if (is_drawable)
      use_asset(asset, read_u32(entry + PACK_ENTRY_KIND));
    sound_play((uint8_t[SOUND_COMMAND_SIZE]){SOUND_OP_MUSIC, 255, asset});
    mix(70);
  }
}

static void fuzz_list(Input input) {
  uint32_t offset = take_number(&input, 1) * BOARD_RECORD_SIZE % good_boards.length;
  boot(good_boards.bytes + offset, good_cart);
  while (input.length > 0 && !core_failure()) {
    Input list = take(&input, take_number(&input, 2) % (MAX_DISPLAY_LIST_BYTES + 1));
    display_present(list.bytes, list.length);
    core_draw();
  }
}

static void fuzz_sound(Input input) {
  recover();
  while (input.length > SOUND_COMMAND_SIZE) {
    sound_play(take(&input, SOUND_COMMAND_SIZE).bytes);
    mix(2 * take_number(&input, 1));
  }
}

/// Mostly near the game's small memory, and sometimes near a place where 32 bits wrap.
static uint32_t take_argument(Input *input) {
  uint32_t code = take_number(input, 2), number = code % 4096;
  const uint32_t large[] = {-number, 0x80000000u + number, 0x80000000u - number, number << 2};
  return code >> 14 == 3 ? large[code >> 12 & 3] : number;
}

static void fuzz_calls(Input input) {
  recover();
  Input memory = take(&input, take_number(&input, 1));
  memcpy(session.memory, memory.bytes, memory.length);
  while (input.length > 0) {
    uint32_t call = take_number(&input, 1), a[5];
    for (int i = 0; i < 5; i++)
      a[i] = take_argument(&input);
    // clang-format off
    switch (call % 10) {
    case 0: host_read_setup(a[0]); break;
    case 1: host_present(a[0], a[1]); break;
    case 2: host_read_asset(a[0], a[1], a[2], a[3]); break;
    case 3: host_play_sound(a[0]); break;
    case 4: host_log(a[0], a[1]); break;
    case 5: host_fail(a[0], a[1], a[2], a[3], a[4]); break;
    case 6: host_read_save(a[0], a[1], a[2], a[3]); break;
    case 7: host_write_save(a[0], a[1], a[2], a[3]); break;
    case 8: host_send_datagram(a[0], a[1], a[2]); break;
    case 9: host_receive_datagram(a[0], a[1]); break;
    }
    // clang-format on
    if (call < 10 && core_failure()) {
      core_draw(); // The error screen, with the game's own text.
      return;
    }
    failure_clear();
  }
}

static void fuzz_serial(Input input) {
  recover();
  serial_input = take(&input, take_number(&input, 1));
  core_start();
  while (input.length > 0) {
    serial_input = take(&input, take_number(&input, 1));
    core_tick();
  }
}

static Input read_file(const char *variable) {
  uint8_t *bytes = malloc(CART_BYTES);
  FILE *file = fopen(getenv(variable), "rb");
  Input input = {bytes, fread(bytes, 1, CART_BYTES, file)};
  fclose(file);
  return input;
}

static void (*target)(Input);

int LLVMFuzzerInitialize(int *count, char ***arguments) {
#define CHOOSE(name) target = strcmp(getenv("FUZZ_TARGET"), #name) == 0 ? fuzz_##name : target
  CHOOSE(cart), CHOOSE(board), CHOOSE(pack), CHOOSE(list), CHOOSE(sound), CHOOSE(calls);
  CHOOSE(serial);
  good_boards = read_file("FUZZ_BOARDS");
  good_cart = read_file("FUZZ_CART");
  bus_is_checked = target == fuzz_list || target == fuzz_pack;
  controller_power_on(good_boards.bytes[BOARD_RECORD_CONTROLLER],
                      read_u16(good_boards.bytes + BOARD_RECORD_MEMORY_COLUMNS),
                      read_u16(good_boards.bytes + BOARD_RECORD_MEMORY_LINES));
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  target((Input){bytes, length});
  return 0;
}
