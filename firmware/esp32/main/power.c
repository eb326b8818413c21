// Held pins and the backlight.

#include "bytes.h"
#include "driver/gpio.h"
#include "driver/ledc.h"
#include "drivers.h"
#include "interface.h"

/// Above hearing: some boards' amplifiers pick up the backlight.
#define BACKLIGHT_HZ 25000
#define BACKLIGHT_BITS LEDC_TIMER_8_BIT

int pin_or_none(uint32_t pin) { return pin == NO_PIN ? GPIO_NUM_NC : (int)pin; }

esp_err_t drive_pin(uint32_t pin, bool level) {
  if (pin == NO_PIN)
    return ESP_OK;
  // The level comes first, so that the pin never shows the other.
  esp_err_t result = gpio_set_level(pin, level);
  if (result != ESP_OK)
    return result;
  return gpio_config(&(gpio_config_t){.pin_bit_mask = 1ull << pin, .mode = GPIO_MODE_OUTPUT});
}

static bool has_flag(const uint8_t *board, uint32_t flag) {
  return read_u16(board + BOARD_RECORD_FLAGS) & flag;
}

static bool is_dimmed(const uint8_t *board) {
  return board[BOARD_RECORD_BACKLIGHT] != NO_PIN && board[BOARD_RECORD_BRIGHTNESS] < 100 &&
         !has_flag(board, BOARD_FLAG_BACKLIGHT_SWITCH);
}

static esp_err_t open_dimmer(const uint8_t *board) {
  esp_err_t result = ledc_timer_config(&(ledc_timer_config_t){
      .speed_mode = LEDC_LOW_SPEED_MODE,
      .duty_resolution = BACKLIGHT_BITS,
      .freq_hz = BACKLIGHT_HZ,
  });
  if (result != ESP_OK)
    return result;
  return ledc_channel_config(&(ledc_channel_config_t){
      .gpio_num = board[BOARD_RECORD_BACKLIGHT],
      .speed_mode = LEDC_LOW_SPEED_MODE,
      .flags.output_invert = has_flag(board, BOARD_FLAG_BACKLIGHT_ACTIVE_LOW),
  });
}

void power_open(const uint8_t *board) {
  bool off = has_flag(board, BOARD_FLAG_BACKLIGHT_ACTIVE_LOW);
  succeeded(is_dimmed(board) ? open_dimmer(board) : drive_pin(board[BOARD_RECORD_BACKLIGHT], off),
            "the backlight");
  for (uint32_t i = 0; i < board[BOARD_RECORD_HELD_COUNT]; i++) {
    const uint8_t *held = board + BOARD_RECORD_HELD + i * HELD_PIN_SIZE;
    succeeded(drive_pin(held[HELD_PIN_PIN], held[HELD_PIN_LEVEL]), "a held pin");
  }
  port_sleep_ms(read_u16(board + BOARD_RECORD_HELD_WAIT_MS));
}

void power_light_panel(const uint8_t *board) {
  if (is_dimmed(board)) {
    uint32_t duty = (board[BOARD_RECORD_BRIGHTNESS] << BACKLIGHT_BITS) / 100;
    ledc_set_duty(LEDC_LOW_SPEED_MODE, LEDC_CHANNEL_0, duty);
    ledc_update_duty(LEDC_LOW_SPEED_MODE, LEDC_CHANNEL_0);
  } else if (board[BOARD_RECORD_BACKLIGHT] != NO_PIN) {
    gpio_set_level(board[BOARD_RECORD_BACKLIGHT],
                   !has_flag(board, BOARD_FLAG_BACKLIGHT_ACTIVE_LOW));
  }
}
