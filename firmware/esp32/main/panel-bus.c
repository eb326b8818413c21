// The panel's SPI bus. Every transaction goes by DMA and is polled: starting one returns at once,
// so the next band is drawn meanwhile, and polling costs a third of what an interrupt does.

#include "bytes.h"
#include "driver/gpio.h"
#include "driver/spi_master.h"
#include "drivers.h"
#include "esp_attr.h"
#include "interface.h"
#include "panel.h"
#include <string.h>

enum { DC_COMMAND, DC_DATA };

static struct {
  const uint8_t *board;
  spi_device_handle_t device;
  spi_transaction_t transaction;
  gpio_num_t dc;
  bool is_sending, is_lit;
} bus;

bool panel_bus_open(const uint8_t *board) {
  bus.board = board;
  bus.dc = board[BOARD_RECORD_DC];
  spi_host_device_t host = SPI2_HOST + board[BOARD_RECORD_SPI_HOST] - 2;
  spi_bus_config_t wires = {
      .mosi_io_num = board[BOARD_RECORD_MOSI],
      .miso_io_num = pin_or_none(board[BOARD_RECORD_MISO]),
      .sclk_io_num = board[BOARD_RECORD_SCLK],
      .quadwp_io_num = GPIO_NUM_NC,
      .quadhd_io_num = GPIO_NUM_NC,
      .max_transfer_sz = BAND_BYTES,
  };
  spi_device_interface_config_t device = {
      .mode = board[BOARD_RECORD_SPI_MODE],
      .clock_speed_hz = read_u32(board + BOARD_RECORD_CLOCK_HZ),
      .spics_io_num = pin_or_none(board[BOARD_RECORD_CS]),
      // Nothing is read, so any pins may run at the full clock.
      .flags = SPI_DEVICE_NO_DUMMY,
      .queue_size = 1,
  };
  const char *what = "the panel";
  // Keeping the bus makes each transaction cheaper, but would lock a touch controller out.
  bool is_shared = touch_shares_bus(board);
  return succeeded(drive_pin(bus.dc, DC_DATA), what) &&
         succeeded(drive_pin(board[BOARD_RECORD_RESET], true), what) &&
         succeeded(spi_bus_initialize(host, &wires, SPI_DMA_CH_AUTO), what) &&
         succeeded(spi_bus_add_device(host, &device, &bus.device), what) &&
         (is_shared || succeeded(spi_device_acquire_bus(bus.device, portMAX_DELAY), what));
}

static void finish(void) {
  if (bus.is_sending)
    ESP_ERROR_CHECK(spi_device_polling_end(bus.device, portMAX_DELAY));
  bus.is_sending = false;
}

static void start(uint32_t dc, const uint8_t *bytes, uint32_t length) {
  finish();
  gpio_set_level(bus.dc, dc);
  bus.transaction = (spi_transaction_t){.length = length * 8, .tx_buffer = bytes};
  ESP_ERROR_CHECK(spi_device_polling_start(bus.device, &bus.transaction, portMAX_DELAY));
  bus.is_sending = true;
}

/// The driver would allocate a copy of bytes that are in flash or not aligned.
static void send_copy(uint32_t dc, const uint8_t *bytes, uint32_t length) {
  static DMA_ATTR uint8_t copy[MAX_PANEL_PARAMETERS];
  memcpy(copy, bytes, length);
  start(dc, copy, length);
  finish();
}

void port_panel_reset(bool active) { gpio_set_level(bus.board[BOARD_RECORD_RESET], !active); }

void port_panel_command(uint8_t command, const uint8_t *parameters, uint32_t length) {
  send_copy(DC_COMMAND, &command, 1);
  if (length > 0)
    send_copy(DC_DATA, parameters, length);
}

void port_panel_pixels(const uint8_t *pixels, uint32_t length) { start(DC_DATA, pixels, length); }

void port_panel_end_frame(void) {
  finish();
  if (!bus.is_lit)
    power_light_panel(bus.board);
  bus.is_lit = true;
}
