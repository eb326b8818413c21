// Samples buttons, ladders, the expander and the touch screen on a thread of their own, so that a
// short press is seen however long a tick or a frame takes.

#include "driver/gpio.h"
#include "driver/i2c_master.h"
#include "drivers.h"
#include "esp_adc/adc_oneshot.h"
#include "freertos/task.h"
#include "input/input.h"

#define INPUT_STACK_BYTES 2560
/// The PCF8574's limit.
#define EXPANDER_HZ 100000
#define EXPANDER_TIMEOUT_MS 10

static const uint8_t *board;
static adc_oneshot_unit_handle_t adc;
static adc_channel_t ladder_channels[MAX_LADDER_STEPS];
static i2c_master_dev_handle_t expander;

static Input input;
static portMUX_TYPE input_lock = portMUX_INITIALIZER_UNLOCKED;

static const uint8_t *button_at(uint32_t index) {
  return board + BOARD_RECORD_BUTTONS + index * BOARD_BUTTON_SIZE;
}

static void open_buttons(void) {
  for (uint32_t i = 0; i < board[BOARD_RECORD_BUTTON_COUNT]; i++) {
    uint32_t pin = button_at(i)[BOARD_BUTTON_PIN], flags = button_at(i)[BOARD_BUTTON_FLAGS];
    // Pins that are only inputs have no resistors.
    bool pulls = flags & BOARD_BUTTON_FLAG_PULL && GPIO_IS_VALID_OUTPUT_GPIO((int)pin);
    gpio_config_t config = {
        .pin_bit_mask = 1ull << pin,
        .mode = GPIO_MODE_INPUT,
        .pull_up_en = pulls && !(flags & BOARD_BUTTON_FLAG_ACTIVE_HIGH),
        .pull_down_en = pulls && flags & BOARD_BUTTON_FLAG_ACTIVE_HIGH,
    };
    succeeded(gpio_config(&config), "a button");
  }
}

static void open_ladders(void) {
  const char *what = "the ladders";
  adc_oneshot_unit_handle_t unit;
  if (!succeeded(adc_oneshot_new_unit(&(adc_oneshot_unit_init_cfg_t){.unit_id = ADC_UNIT_1}, &unit),
                 what))
    return;
  const adc_oneshot_chan_cfg_t range = {.atten = ADC_ATTEN_DB_12, .bitwidth = ADC_BITWIDTH_12};
  for (uint32_t i = 0; i < board[BOARD_RECORD_LADDER_COUNT]; i++) {
    uint32_t pin = board[BOARD_RECORD_LADDERS + i * LADDER_STEP_SIZE + LADDER_STEP_PIN];
    adc_unit_t pin_unit;
    if (!succeeded(adc_oneshot_io_to_channel(pin, &pin_unit, &ladder_channels[i]), what) ||
        !succeeded(adc_oneshot_config_channel(unit, ladder_channels[i], &range), what))
      return;
  }
  adc = unit;
}

static void open_expander(void) {
  const char *what = "the PCF8574";
  i2c_master_bus_config_t wires = {
      .i2c_port = I2C_NUM_0,
      .sda_io_num = board[BOARD_RECORD_EXPANDER_SDA],
      .scl_io_num = board[BOARD_RECORD_EXPANDER_SCL],
      .clk_source = I2C_CLK_SRC_DEFAULT,
      .glitch_ignore_cnt = 7,
      .flags.enable_internal_pullup = true,
  };
  i2c_device_config_t config = {
      .device_address = board[BOARD_RECORD_EXPANDER_ADDRESS],
      .scl_speed_hz = EXPANDER_HZ,
  };
  i2c_master_bus_handle_t bus;
  i2c_master_dev_handle_t device;
  // Writing ones makes all its pins inputs, and shows whether it is there.
  const uint8_t idle = EXPANDER_IDLE;
  if (succeeded(i2c_new_master_bus(&wires, &bus), what) &&
      succeeded(i2c_master_bus_add_device(bus, &config, &device), what) &&
      succeeded(i2c_master_transmit(device, &idle, 1, EXPANDER_TIMEOUT_MS), what))
    expander = device;
}

static void read_wires(Wires *wires) {
  wires->levels = 0;
  for (uint32_t i = 0; i < board[BOARD_RECORD_BUTTON_COUNT]; i++)
    wires->levels |= gpio_get_level(button_at(i)[BOARD_BUTTON_PIN]) << i;
  for (uint32_t i = 0; i < board[BOARD_RECORD_LADDER_COUNT]; i++) {
    int reading;
    if (i > 0 && ladder_channels[i] == ladder_channels[i - 1])
      wires->ladders[i] = wires->ladders[i - 1];
    else if (adc && adc_oneshot_read(adc, ladder_channels[i], &reading) == ESP_OK)
      wires->ladders[i] = reading;
    else
      wires->ladders[i] = NO_READING;
  }
  if (!expander || i2c_master_receive(expander, &wires->expander, 1, EXPANDER_TIMEOUT_MS) != ESP_OK)
    wires->expander = EXPANDER_IDLE;
}

static void run_sampling(void *unused) {
  for (;;) {
    Wires wires;
    read_wires(&wires);
    int32_t point = touch_bus_read(input.view);
    portENTER_CRITICAL(&input_lock);
    input_sample(&input, &wires, point);
    portEXIT_CRITICAL(&input_lock);
    vTaskDelay(pdMS_TO_TICKS(INPUT_SAMPLE_MS));
  }
}

void controls_open(const uint8_t *description) {
  board = description;
  open_buttons();
  if (board[BOARD_RECORD_LADDER_COUNT] > 0)
    open_ladders();
  if (board[BOARD_RECORD_EXPANDER_SDA] != NO_PIN)
    open_expander();
  input_open(&input, board, core_view());
  start_thread(run_sampling, "input", INPUT_STACK_BYTES, INPUT_PRIORITY);
}

TickInput port_read_input(const uint8_t *view) {
  portENTER_CRITICAL(&input_lock);
  TickInput taken = input_take(&input);
  portEXIT_CRITICAL(&input_lock);
  return taken;
}

uint32_t port_overlay(uint8_t *commands, uint32_t capacity) {
  portENTER_CRITICAL(&input_lock);
  Input now = input;
  portEXIT_CRITICAL(&input_lock);
  return input_overlay(&now, commands, capacity);
}
