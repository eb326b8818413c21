// Start-up, and the game and display threads.

#include "drivers.h"
#include "esp_attr.h"
#include "esp_pthread.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "freertos/task.h"
#include "interface.h"
#include "serial.h"
#include <pthread.h>

/// Native code keeps the game's calls on this stack; the interpreter keeps them on the heap.
#ifdef SPRITELET_NATIVE
#define GAME_STACK_BYTES 18432
#else
#define GAME_STACK_BYTES 6144
#endif
#define DISPLAY_STACK_BYTES 3072
#define ABNORMAL_RESET_MARK 0x41424e52

/// Survives a reset. It holds the mark during a start that only reports a crash.
static RTC_NOINIT_ATTR uint32_t reporting_reset;

static TaskHandle_t display_thread;

static ResetCause reset_cause(void) {
  switch (esp_reset_reason()) {
  case ESP_RST_TASK_WDT:
    return RESET_WATCHDOG;
  case ESP_RST_PANIC:
  case ESP_RST_INT_WDT:
  case ESP_RST_BROWNOUT:
    return RESET_CRASH;
  default:
    return RESET_NORMAL;
  }
}

static bool refuse(const char *message) {
  serial_send(SERIAL_LINE_FAULT, message);
  return false;
}

/// Finds the board description and the cart, or logs why the screen cannot be used.
static bool read_setup(CoreSetup *setup) {
  *setup = (CoreSetup){.reset_cause = reset_cause(), .room = network_room()};
  if (setup->reset_cause != RESET_NORMAL && reporting_reset == ABNORMAL_RESET_MARK)
    return refuse(
        "The board crashes as it starts. Check its power and the pins in its board file.");
  reporting_reset = setup->reset_cause == RESET_NORMAL ? 0 : ABNORMAL_RESET_MARK;

  uint32_t board_capacity;
  setup->board = map_partition(PARTITION_SUBTYPE_BOARD, &board_capacity);
  setup->cart = map_partition(PARTITION_SUBTYPE_CART, &setup->cart_capacity);
  if (!setup->board || !setup->cart)
    return refuse("The partition table is another firmware's. Run \"spritelet flash\" again.");
  if (!core_check_board(setup->board, board_capacity))
    return false;
  if (setup->board[BOARD_RECORD_CHIP] != CONFIG_IDF_FIRMWARE_CHIP_ID)
    return refuse("The board description is for another chip. Flash again with the right --board.");
  return true;
}

/// An error screen needs only the panel, and what else there is may be what crashed.
static bool open_drivers(const CoreSetup *setup) {
  power_open(setup->board);
  if (!panel_bus_open(setup->board))
    return refuse("The panel's SPI bus does not start. Check \"panel\" in the board file.");
  touch_bus_open(setup->board); // Left floating, it could answer on the panel's wires.
  if (core_failure())
    return true;
  store_open();
  controls_open(setup->board);
  audio_open(setup->board);
  if (setup->room && core_wants_network())
    network_open();
  return true;
}

void port_frame_ready(void) {
  if (display_thread)
    xTaskNotifyGive(display_thread);
}

static void run_display(void *unused) {
  display_thread = xTaskGetCurrentTaskHandle();
  for (;;) {
    core_draw();
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
  }
}

/// The thread is watched all the time, which also catches a driver that hangs.
void port_watch_game(bool running) { esp_task_wdt_reset(); }

static void *run_game(void *unused) {
  CoreSetup setup;
  if (!read_setup(&setup))
    return NULL;
  esp_task_wdt_add(NULL);
  core_load(&setup);
  if (!open_drivers(&setup)) {
    esp_task_wdt_delete(NULL);
    return NULL;
  }
  bool draws_itself = GAME_CORE == DRIVER_CORE ||
                      !start_thread(run_display, "display", DISPLAY_STACK_BYTES, DISPLAY_PRIORITY);
  core_start();
  for (;;) {
    esp_task_wdt_reset();
    uint32_t wait = core_update();
    if (!(draws_itself && core_draw()))
      vTaskDelay(pdMS_TO_TICKS((wait + 999) / 1000));
  }
}

/// WAMR asks which pthread it runs in, so the game cannot have a bare task.
void app_main(void) {
  system_open();
  esp_pthread_cfg_t config = esp_pthread_get_default_config();
  config.thread_name = "game";
  config.stack_size = GAME_STACK_BYTES;
  config.prio = GAME_PRIORITY;
  config.pin_to_core = GAME_CORE;
  ESP_ERROR_CHECK(esp_pthread_set_cfg(&config));
  pthread_t thread;
  ESP_ERROR_CHECK(pthread_create(&thread, NULL, run_game, NULL));
}
