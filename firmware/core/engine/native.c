// Runs the one game that was compiled into this firmware, with the interpreter's traps.

#include "bytes.h"
#include "engine.h"
#include "failure.h"
#include "imports.h"
#include "interface.h"
#include "native-game.h"
#include "session.h"
#include <setjmp.h>

/// How far the game may go down the stack. A port may set another figure; a desktop has room.
#ifndef NATIVE_STACK_BYTES
#define NATIVE_STACK_BYTES (sizeof(void *) == 4 ? 12288 : 262144)
#endif

#if GAME_MEMORY_PAGES == 1
static _Alignas(8) uint8_t page[GAME_MEMORY_BYTES];
uint8_t *const native_memory = page;
#else
uint8_t *native_memory;
#endif
uintptr_t native_stack_limit;

static jmp_buf way_out;

/// Runs the block that follows, which a failure leaves early.
#define ENTER_GAME()                                                                               \
  native_stack_limit = (uintptr_t)__builtin_frame_address(0) - NATIVE_STACK_BYTES;                 \
  if (setjmp(way_out) == 0)

void native_trap(wasm_rt_trap_t trap) {
  static const uint8_t faults[] = {
      [WASM_RT_TRAP_OOB] = FAULT_MEMORY_ACCESS,
      [WASM_RT_TRAP_INT_OVERFLOW] = FAULT_INTEGER_OVERFLOW,
      [WASM_RT_TRAP_DIV_BY_ZERO] = FAULT_DIVIDE_BY_ZERO,
      [WASM_RT_TRAP_INVALID_CONVERSION] = FAULT_INTEGER_OVERFLOW,
      [WASM_RT_TRAP_UNREACHABLE] = FAULT_UNREACHABLE,
      [WASM_RT_TRAP_CALL_INDIRECT] = FAULT_BAD_INDIRECT_CALL,
      [WASM_RT_TRAP_EXHAUSTION] = FAULT_TOO_DEEP,
  };
  fail_with_fault(faults[trap], 0, 0, "");
  longjmp(way_out, 1);
}

static void leave_if_failed(void) {
  if (core_failure())
    longjmp(way_out, 1);
}

struct w2c_spritelet;
#define PROCEDURE(name, signature, call, ...)                                                      \
  void w2c_spritelet_##name(struct w2c_spritelet *module, __VA_ARGS__) {                           \
    (void)module;                                                                                  \
    call;                                                                                          \
    leave_if_failed();                                                                             \
  }
#define FUNCTION(name, signature, call, ...)                                                       \
  uint32_t w2c_spritelet_##name(struct w2c_spritelet *module, __VA_ARGS__) {                       \
    (void)module;                                                                                  \
    int32_t result = call;                                                                         \
    leave_if_failed();                                                                             \
    return result;                                                                                 \
  }
HOST_IMPORTS(PROCEDURE, FUNCTION)

void engine_load(void) {
  if (session.cart.memory_pages != GAME_MEMORY_PAGES ||
      checksum(0, session.cart.wasm, session.cart.wasm_size) != GAME_WASM_CRC) {
    fail("This firmware was built with --native for other code. Run \"spritelet flash\" again.");
    return;
  }
#if GAME_MEMORY_PAGES == 1
  session.memory = native_memory;
  session.memory_size = GAME_MEMORY_BYTES;
#else
  if (!engine_reserve_memory())
    return;
  native_memory = session.memory;
#endif
  ENTER_GAME() { game_instantiate(); }
}

void engine_boot(void) {
  ENTER_GAME() { game_boot(); }
}

uint32_t engine_tick(TickInput input) {
  ENTER_GAME() { return game_tick(input.buttons, input.pointer); }
  return GAME_STATUS_RUNNING;
}
