// The XPT2046's SPI bus: the panel's, or the other host with wires of its own.

#include "driver/gpio.h"
#include "driver/spi_master.h"
#include "drivers.h"
#include "esp_attr.h"
#include "input/touch.h"
#include "interface.h"

#define TOUCH_HZ 2000000

static spi_device_handle_t device;
static int irq_pin;

bool touch_shares_bus(const uint8_t *board) {
  return board[BOARD_RECORD_TOUCH_CS] != NO_PIN &&
         board[BOARD_RECORD_TOUCH_SCLK] == board[BOARD_RECORD_SCLK];
}

void touch_bus_open(const uint8_t *board) {
  if (board[BOARD_RECORD_TOUCH_CS] == NO_PIN)
    return;
  const char *what = "the touch screen";
  bool is_shared = touch_shares_bus(board), panel_has_spi2 = board[BOARD_RECORD_SPI_HOST] == 2;
  spi_host_device_t host = is_shared == panel_has_spi2 ? SPI2_HOST : SPI2_HOST + 1;
  spi_bus_config_t wires = {
      .mosi_io_num = board[BOARD_RECORD_TOUCH_MOSI],
      .miso_io_num = board[BOARD_RECORD_TOUCH_MISO],
      .sclk_io_num = board[BOARD_RECORD_TOUCH_SCLK],
      .quadwp_io_num = GPIO_NUM_NC,
      .quadhd_io_num = GPIO_NUM_NC,
  };
  spi_device_interface_config_t config = {
      .clock_speed_hz = TOUCH_HZ,
      .spics_io_num = board[BOARD_RECORD_TOUCH_CS],
      .queue_size = 1,
  };
  irq_pin = pin_or_none(board[BOARD_RECORD_TOUCH_IRQ]);
  if (irq_pin != GPIO_NUM_NC)
    succeeded(
        gpio_config(&(gpio_config_t){.pin_bit_mask = 1ull << irq_pin, .mode = GPIO_MODE_INPUT}),
        what);
  if (is_shared || succeeded(spi_bus_initialize(host, &wires, SPI_DMA_DISABLED), what))
    succeeded(spi_bus_add_device(host, &config, &device), what);
}

int32_t touch_bus_read(const uint8_t *view) {
  static DMA_ATTR uint8_t request[TOUCH_EXCHANGE_BYTES], reply[TOUCH_EXCHANGE_BYTES];
  // The IRQ pin can be trusted only after an exchange: an earlier firmware may have disarmed it.
  static bool is_armed;
  if (!device || (is_armed && irq_pin != GPIO_NUM_NC && gpio_get_level(irq_pin)))
    return NO_POINTER;
  is_armed = true;
  touch_write_request(request);
  spi_transaction_t exchange = {
      .length = sizeof request * 8, .tx_buffer = request, .rx_buffer = reply};
  if (spi_device_polling_transmit(device, &exchange) != ESP_OK)
    return NO_POINTER;
  return touch_read_reply(view, reply);
}
