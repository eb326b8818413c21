// The runtime that wasm2c's output expects, cut down to modules that exist once, never grow and
// allocate nothing. Memory accesses come from `trusted-access.h` or `checked-access.h`.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef enum {
  WASM_RT_TRAP_OOB,
  WASM_RT_TRAP_INT_OVERFLOW,
  WASM_RT_TRAP_DIV_BY_ZERO,
  WASM_RT_TRAP_INVALID_CONVERSION,
  WASM_RT_TRAP_UNREACHABLE,
  WASM_RT_TRAP_CALL_INDIRECT,
  WASM_RT_TRAP_EXHAUSTION,
} wasm_rt_trap_t;

enum { WASM_RT_I32, WASM_RT_I64, WASM_RT_F32, WASM_RT_F64 };

typedef const char *wasm_rt_func_type_t;
typedef void (*wasm_rt_function_ptr_t)(void);
typedef void *wasm_rt_externref_t;

typedef struct {
  void *fn;
} wasm_rt_tailcallee_t;

typedef struct {
  wasm_rt_func_type_t func_type;
  wasm_rt_function_ptr_t func;
  wasm_rt_tailcallee_t func_tailcallee;
  void *module_instance;
} wasm_rt_funcref_t;

typedef struct {
  wasm_rt_funcref_t *data;
  uint32_t size;
} wasm_rt_funcref_table_t;

typedef struct {
  wasm_rt_externref_t *data;
  uint32_t size;
} wasm_rt_externref_table_t;

typedef struct {
  uint8_t *data;
  uint32_t size, pages;
} wasm_rt_memory_t;

#define wasm_rt_funcref_null_value ((wasm_rt_funcref_t){0})
#define wasm_rt_externref_null_value NULL
#define wasm_rt_memcpy __builtin_memcpy
#define wasm_rt_is_initialized() true

#define wasm_rt_allocate_memory(memory, initial, ...) ((memory)->pages = (initial))
#define wasm_rt_grow_memory(memory, delta) ((delta) ? UINT32_MAX : (memory)->pages)
#define wasm_rt_free_memory(memory)

#define wasm_rt_allocate_funcref_table(table, initial, maximum)                                    \
  do {                                                                                             \
    static wasm_rt_funcref_t entries[initial];                                                     \
    *(table) = (wasm_rt_funcref_table_t){entries, initial};                                        \
  } while (0)
#define wasm_rt_free_funcref_table(table)

// How a value of each width lies in memory. The chips move 64 bits as two words.
typedef uint8_t stored_u8;
typedef int8_t stored_s8;
typedef uint16_t __attribute__((may_alias)) stored_u16;
typedef int16_t __attribute__((may_alias)) stored_s16;
typedef uint32_t __attribute__((may_alias)) stored_u32;
typedef int32_t __attribute__((may_alias)) stored_s32;
typedef float __attribute__((may_alias)) stored_f32;
typedef uint64_t __attribute__((may_alias, aligned(4))) stored_u64;
typedef double __attribute__((may_alias, aligned(4))) stored_f64;
