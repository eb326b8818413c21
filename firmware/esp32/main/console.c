// The serial line: UART0 and, where the chip has it, its own USB port. Keys are read straight from
// the hardware's queues, once a tick, which saves the drivers' buffers and interrupts.

#include "hal/uart_ll.h"
#include "port.h"
#include "soc/soc_caps.h"
#include <stdio.h>
#if SOC_USB_SERIAL_JTAG_SUPPORTED
#include "hal/usb_serial_jtag_ll.h"
#endif

void port_log(const char *line) { puts(line); }

int port_read_serial(void) {
  uint8_t byte;
#if SOC_USB_SERIAL_JTAG_SUPPORTED
  if (usb_serial_jtag_ll_read_rxfifo(&byte, 1) == 1)
    return byte;
#endif
  uart_dev_t *uart = UART_LL_GET_HW(0);
  if (uart_ll_get_rxfifo_len(uart) == 0)
    return -1;
  uart_ll_read_rxfifo(uart, &byte, 1);
  return byte;
}
