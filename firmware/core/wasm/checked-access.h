// Memory accesses of a game compiled to native code: every one is checked, and may be unaligned.
#pragma once

#include "native-game.h"
#include "wasm-rt.h"

#define wasm_rt_trap(trap) native_trap(trap)

#define WASM_POINTER(address, offset) (native_memory + (uintptr_t)(address) + (offset))

// Offset and length are constants, so this is one 32-bit comparison, and nothing can wrap.
#define WASM_CHECK(address, offset, length)                                                        \
  if (UNLIKELY((uint64_t)(offset) + (length) > GAME_MEMORY_BYTES ||                                \
               (address) > GAME_MEMORY_BYTES - (uint32_t)(offset) - (uint32_t)(length)))           \
  native_trap(WASM_RT_TRAP_OOB)

// Leaving out the offset's whole words lets all fields of an object share one test.
#define WASM_ALIGNED(type, address, offset)                                                        \
  LIKELY((((address) + (offset) % _Alignof(stored_##type)) % _Alignof(stored_##type)) == 0)

#define WASM_LOAD(type, address, offset)                                                           \
  ({                                                                                               \
    type value;                                                                                    \
    WASM_CHECK(address, offset, sizeof(type));                                                     \
    if (WASM_ALIGNED(type, address, offset))                                                       \
      value = *(const stored_##type *)WASM_POINTER(address, offset);                               \
    else                                                                                           \
      value = load_unaligned_##type(WASM_POINTER(address, offset));                                \
    value;                                                                                         \
  })

#define WASM_STORE(type, address, offset, value)                                                   \
  do {                                                                                             \
    WASM_CHECK(address, offset, sizeof(type));                                                     \
    if (WASM_ALIGNED(type, address, offset))                                                       \
      *(stored_##type *)WASM_POINTER(address, offset) = (type)(value);                             \
    else                                                                                           \
      store_unaligned_##type(WASM_POINTER(address, offset), (type)(value));                        \
  } while (0)

#define UNALIGNED_ACCESS(name, type)                                                               \
  __attribute__((noinline, cold, pure)) static type load_unaligned_##name(const uint8_t *source) { \
    type value;                                                                                    \
    __builtin_memcpy(&value, source, sizeof value);                                                \
    return value;                                                                                  \
  }                                                                                                \
  __attribute__((noinline, cold)) static void store_unaligned_##name(uint8_t *target,              \
                                                                     type value) {                 \
    __builtin_memcpy(target, &value, sizeof value);                                                \
  }

UNALIGNED_ACCESS(u8, uint8_t)
UNALIGNED_ACCESS(s8, int8_t)
UNALIGNED_ACCESS(u16, uint16_t)
UNALIGNED_ACCESS(s16, int16_t)
UNALIGNED_ACCESS(u32, uint32_t)
UNALIGNED_ACCESS(s32, int32_t)
UNALIGNED_ACCESS(u64, uint64_t)
UNALIGNED_ACCESS(f32, float)
UNALIGNED_ACCESS(f64, double)

static inline uint8_t *checked_range(uint32_t address, uint32_t length) {
  if (UNLIKELY(length > GAME_MEMORY_BYTES || address > GAME_MEMORY_BYTES - length))
    native_trap(WASM_RT_TRAP_OOB);
  return WASM_POINTER(address, 0);
}

#define WASM_FILL(target, value, length) memset(checked_range(target, length), value, length)
#define WASM_COPY(target, source, length)                                                          \
  memmove(checked_range(target, length), checked_range(source, length), length)
#define WASM_DATA(target, bytes, length) memcpy(checked_range(target, length), bytes, length)

// Stands in every cycle of calls, for carts built without the depth guard.
#define WASM_CHECK_STACK()                                                                         \
  if (UNLIKELY((uintptr_t)__builtin_frame_address(0) < native_stack_limit))                        \
  native_trap(WASM_RT_TRAP_EXHAUSTION)
