// What the files of this port share. `board` is always a checked BoardRecord.
#pragma once

#include "esp_err.h"
#include "freertos/FreeRTOS.h"
#include "port.h"

/// Drawing, sound and input share a core with Wi-Fi. The game has the other, where there are two.
#define DRIVER_CORE 0
#define GAME_CORE (CONFIG_FREERTOS_NUMBER_OF_CORES - 1)

enum { GAME_PRIORITY = 2, DISPLAY_PRIORITY = 2, INPUT_PRIORITY = 3, SOUND_PRIORITY = 4 };

/// Logs an error with the name of what failed, and returns whether there was none.
bool succeeded(esp_err_t result, const char *what);

/// Creates the locks. Call it before anything of the core.
void system_open(void);

/// Starts a thread on DRIVER_CORE.
bool start_thread(void (*run)(void *), const char *name, uint32_t stack_bytes, uint32_t priority);

/// Maps one of the partitions of PARTITION_TYPE, or returns NULL.
const uint8_t *map_partition(uint32_t subtype, uint32_t *size);

/// Makes a pin an output at this level. NO_PIN is left alone.
esp_err_t drive_pin(uint32_t pin, bool level);

/// A board's pin as ESP-IDF's drivers take it.
int pin_or_none(uint32_t pin);

/// Sets the held pins and waits for them, with the backlight off.
void power_open(const uint8_t *board);
void power_light_panel(const uint8_t *board);

bool panel_bus_open(const uint8_t *board);

/// Whether the touch controller is on the panel's wires.
bool touch_shares_bus(const uint8_t *board);
/// Call it after `panel_bus_open`.
void touch_bus_open(const uint8_t *board);
/// Where the pen is in a BoardView, or NO_POINTER.
int32_t touch_bus_read(const uint8_t *view);

/// These three log what fails, and the game then runs without it.
void controls_open(const uint8_t *board);
void audio_open(const uint8_t *board);
void store_open(void);

/// The room that the flasher was told to join, or NULL.
const char *network_room(void);
/// Starts joining the Wi-Fi network, and keeps at it. Call it only if there is a room.
void network_open(void);
