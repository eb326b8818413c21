#include "touch.h"

#include "bytes.h"
#include "interface.h"
#include <stdbool.h>
#include <string.h>

/// Control bytes for 12-bit differential conversions. All but the last leave the converter on; that
/// one turns it off, which arms the IRQ pin again.
enum { READ_Z1 = 0xb1, READ_Z2 = 0xc1, READ_X = 0xd1, READ_Y = 0x91, READ_Z2_AND_REST = 0xc0 };

/// Pressure is read before and after, since a pen that lands or lifts midway gives a false point.
static const uint8_t conversions[] = {READ_Z1, READ_Z2, READ_X, READ_X,  READ_X,
                                      READ_Y,  READ_Y,  READ_Y, READ_Z1, READ_Z2_AND_REST};
enum { FIRST_PRESSURE = 0, FIRST_X = 2, FIRST_Y = 5, LAST_PRESSURE = 8 };

#define FULL_SCALE 4095
#define MIN_PRESSURE 400

void touch_write_request(uint8_t *request) {
  memset(request, 0, TOUCH_EXCHANGE_BYTES);
  for (uint32_t i = 0; i < sizeof conversions; i++)
    request[2 * i] = conversions[i];
}

/// A result starts one clock after its control byte, and overlaps the next.
static int32_t result(const uint8_t *reply, uint32_t index) {
  return (reply[2 * index + 1] << 8 | reply[2 * index + 2]) >> 3 & FULL_SCALE;
}

static bool is_pressed(const uint8_t *reply, uint32_t index) {
  int32_t z1 = result(reply, index), z2 = result(reply, index + 1);
  // Without a controller every bit reads alike, which the sum alone would take for a press.
  return z1 != z2 && z1 + FULL_SCALE - z2 >= MIN_PRESSURE;
}

static int32_t clamp(int32_t value, int32_t lowest, int32_t highest) {
  return value < lowest ? lowest : value > highest ? highest : value;
}

static int32_t median(const uint8_t *reply, uint32_t index) {
  int32_t a = result(reply, index), b = result(reply, index + 1), c = result(reply, index + 2);
  return a < b ? clamp(c, a, b) : clamp(c, b, a);
}

static int32_t scale(int32_t reading, int32_t start, int32_t end, int32_t length) {
  return start == end ? 0 : clamp((reading - start) * length / (end - start), 0, length - 1);
}

int32_t touch_read_reply(const uint8_t *view, const uint8_t *reply) {
  if (!is_pressed(reply, FIRST_PRESSURE) || !is_pressed(reply, LAST_PRESSURE))
    return NO_POINTER;
  bool is_swapped = read_u16(view + BOARD_VIEW_FLAGS) & VIEW_FLAG_TOUCH_SWAPPED;
  int32_t x =
      scale(median(reply, is_swapped ? FIRST_Y : FIRST_X), read_u16(view + BOARD_VIEW_TOUCH_LEFT),
            read_u16(view + BOARD_VIEW_TOUCH_RIGHT), read_u16(view + BOARD_VIEW_WIDTH));
  int32_t y =
      scale(median(reply, is_swapped ? FIRST_X : FIRST_Y), read_u16(view + BOARD_VIEW_TOUCH_TOP),
            read_u16(view + BOARD_VIEW_TOUCH_BOTTOM), read_u16(view + BOARD_VIEW_HEIGHT));
  return x | y << 16;
}
