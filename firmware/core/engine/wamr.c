// Runs the game on WAMR's fast or classic interpreter. WAMR must be built with
// WASM_MEM_ALLOC_WITH_USAGE, which lets the core hand it the memory that was reserved first.

#include "engine.h"
#include "failure.h"
#include "imports.h"
#include "interface.h"
#include "session.h"
#include <string.h>
#include <wasm_export.h>

/// Frames hold pointers, so the same calls need more room on a desktop.
#define WASM_STACK_BYTES (8192 + 1024 * sizeof(void *))
#define ERROR_BYTES 128
#define IMPORT_MODULE "spritelet"

static struct {
  wasm_module_inst_t instance;
  wasm_exec_env_t environment;
  wasm_function_inst_t boot, tick;
  bool memory_taken, out_of_memory;
} wamr;

static void leave_if_failed(wasm_exec_env_t environment) {
  if (core_failure())
    wasm_runtime_set_exception(wasm_runtime_get_module_inst(environment), "stopped");
}

#define PROCEDURE(name, signature, call, ...)                                                      \
  static void import_##name(wasm_exec_env_t environment, __VA_ARGS__) {                            \
    call;                                                                                          \
    leave_if_failed(environment);                                                                  \
  }
#define FUNCTION(name, signature, call, ...)                                                       \
  static int32_t import_##name(wasm_exec_env_t environment, __VA_ARGS__) {                         \
    int32_t result = call;                                                                         \
    leave_if_failed(environment);                                                                  \
    return result;                                                                                 \
  }
HOST_IMPORTS(PROCEDURE, FUNCTION)

#define SYMBOL(name, signature, ...) {#name, (void *)import_##name, signature, NULL},
static NativeSymbol symbols[] = {HOST_IMPORTS(SYMBOL, SYMBOL)};

static void *noting_shortage(void *block) {
  wamr.out_of_memory |= !block;
  return block;
}

static void *allocate(mem_alloc_usage_t usage, unsigned size) {
  if (usage == Alloc_For_Runtime)
    return noting_shortage(port_allocate(MEMORY_RUNTIME, size));
  if (wamr.memory_taken || size != session.memory_size)
    return NULL;
  wamr.memory_taken = true;
  return session.memory;
}

static void *reallocate(mem_alloc_usage_t usage, bool is_mapped, void *block, unsigned size) {
  (void)is_mapped;
  return usage == Alloc_For_Runtime ? noting_shortage(port_reallocate(block, size)) : NULL;
}

static void release(mem_alloc_usage_t usage, void *block) {
  if (usage == Alloc_For_Runtime)
    port_free(block);
}

static void fail_to_load(const char *cause) {
  if (wamr.out_of_memory)
    engine_fail_too_big();
  else
    fail("The cart's code cannot be loaded: %s. Build the cart again.", cause);
}

static bool start_runtime(void) {
  RuntimeInitArgs arguments = {
      .mem_alloc_type = Alloc_With_Allocator,
      .mem_alloc_option.allocator = {(void *)allocate, (void *)reallocate, (void *)release, NULL},
      .native_module_name = IMPORT_MODULE,
      .native_symbols = symbols,
      .n_native_symbols = sizeof symbols / sizeof *symbols,
  };
  wasm_runtime_set_log_level(WASM_LOG_LEVEL_FATAL);
  return wasm_runtime_full_init(&arguments);
}

static wasm_module_t load(uint8_t *code, uint32_t size, bool is_kept, char *error) {
  LoadArgs arguments = {.name = "game", .wasm_binary_freeable = !is_kept};
  return wasm_runtime_load_ex(code, size, &arguments, error, ERROR_BYTES);
}

/// The classic interpreter does. The fast one translates the code as it loads.
static bool runs_code_in_place(char *error) {
  uint8_t empty_module[] = {0, 'a', 's', 'm', 1, 0, 0, 0};
  wasm_module_t module = load(empty_module, sizeof empty_module, false, error);
  bool in_place = !module || !wasm_runtime_is_underlying_binary_freeable(module);
  if (module)
    wasm_runtime_unload(module);
  return in_place;
}

/// The loader writes to the code, so it gets a copy. Where that is only needed while loading, it
/// borrows the game's memory, which lowers the heap's peak and leaves no hole.
static wasm_module_t load_module(char *error) {
  uint32_t size = session.cart.wasm_size;
  bool is_kept = runs_code_in_place(error);
  bool borrows = !is_kept && size <= session.memory_size;
  uint8_t *copy = borrows ? session.memory : allocate(Alloc_For_Runtime, size);
  if (!copy)
    return NULL;
  wasm_module_t module = load(memcpy(copy, session.cart.wasm, size), size, is_kept, error);
  if (borrows)
    memset(copy, 0, size);
  else if (!is_kept)
    port_free(copy);
  return module;
}

static bool has_only_known_imports(wasm_module_t module) {
  for (int32_t i = 0; i < wasm_runtime_get_import_count(module); i++) {
    wasm_import_t import;
    wasm_runtime_get_import_type(module, i, &import);
    if (import.kind != WASM_IMPORT_EXPORT_KIND_FUNC || !import.linked ||
        strcmp(import.module_name, IMPORT_MODULE) != 0)
      return false;
  }
  return true;
}

/// Finds an export that takes and returns so many i32.
static wasm_function_inst_t find_export(const char *name, uint32_t parameters, uint32_t results) {
  wasm_function_inst_t function = wasm_runtime_lookup_function(wamr.instance, name);
  if (!function || wasm_func_get_param_count(function, wamr.instance) != parameters ||
      wasm_func_get_result_count(function, wamr.instance) != results)
    return NULL;
  wasm_valkind_t types[] = {WASM_I32, WASM_I32, WASM_I32};
  wasm_func_get_param_types(function, wamr.instance, types);
  wasm_func_get_result_types(function, wamr.instance, types + 2);
  return types[0] == WASM_I32 && types[1] == WASM_I32 && types[2] == WASM_I32 ? function : NULL;
}

/// Returns what is wrong, or NULL.
static const char *instantiate(char *error) {
  wasm_module_t module = start_runtime() ? load_module(error) : NULL;
  if (!module)
    return error;
  if (!has_only_known_imports(module))
    return "it imports something that this firmware lacks";
  // No app heap: WAMR would put it inside the memory that the game's own allocator manages.
  wamr.instance = wasm_runtime_instantiate(module, WASM_STACK_BYTES, 0, error, ERROR_BYTES);
  if (!wamr.memory_taken)
    return "its memory is not the size that the header gives";
  if (!wamr.instance)
    return error;
  wamr.boot = find_export("boot", 0, 0);
  wamr.tick = find_export("tick", 2, 1);
  if (!wamr.boot || !wamr.tick)
    return "it does not export boot and tick";
  wamr.environment = wasm_runtime_create_exec_env(wamr.instance, WASM_STACK_BYTES);
  return wamr.environment ? NULL : error;
}

void engine_load(void) {
  char error[ERROR_BYTES] = "WAMR does not start";
  const char *problem = engine_reserve_memory() ? instantiate(error) : NULL;
  if (problem)
    fail_to_load(problem);
}

static void call(wasm_function_inst_t function, uint32_t count, uint32_t *values) {
  static const struct {
    const char *words;
    uint32_t fault;
  } traps[] = {
      {"memory access", FAULT_MEMORY_ACCESS}, {"divide by zero", FAULT_DIVIDE_BY_ZERO},
      {"integer", FAULT_INTEGER_OVERFLOW},    {"unreachable", FAULT_UNREACHABLE},
      {"element", FAULT_BAD_INDIRECT_CALL},   {"indirect call", FAULT_BAD_INDIRECT_CALL},
      {"stack overflow", FAULT_TOO_DEEP},
  };
  if (wasm_runtime_call_wasm(wamr.environment, function, count, values))
    return;
  const char *exception = wasm_runtime_get_exception(wamr.instance);
  for (size_t i = 0; i < sizeof traps / sizeof *traps; i++)
    if (strstr(exception, traps[i].words))
      fail_with_fault(traps[i].fault, 0, 0, "");
  fail_with_fault(FAULT_THROWN, 0, 0, exception); // Stands only if there is no failure yet.
}

void engine_boot(void) { call(wamr.boot, 0, NULL); }

uint32_t engine_tick(TickInput input) {
  uint32_t values[] = {input.buttons, input.pointer};
  call(wamr.tick, 2, values);
  return core_failure() ? GAME_STATUS_RUNNING : values[0];
}
