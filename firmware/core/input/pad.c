#include "pad.h"

#include "bytes.h"
#include "interface.h"
#include <string.h>

/// The layout is in units of a sixteenth of the screen's shorter side.
#define UNITS_PER_SIDE 16
#define IDLE_COLOR 0xffff
#define PRESSED_COLOR 0xffe0
/// From the top of a line of the default font to the middle of its capitals.
#define LABEL_RISE 5
#define LABEL_UNITS 2
#define LABEL_BYTES (COMMAND_SIZE + LABEL_UNITS * 2)

/// Half screen widths from the left edge.
typedef enum { FROM_LEFT, FROM_MIDDLE, FROM_RIGHT } Anchor;

typedef struct {
  uint8_t buttons, anchor;
  /// The top left corner, from the anchor on the bottom edge, and the side.
  int8_t x, y, size;
  /// The Op of the outline, or 0 for a key that is not drawn.
  uint8_t shape;
  char label[LABEL_UNITS + 1];
} Key;

static const Key keys[] = {
    {BUTTON_UP | BUTTON_LEFT, FROM_LEFT, 0, -6, 2, 0, ""},
    {BUTTON_UP, FROM_LEFT, 2, -6, 2, OP_RECTANGLE, ""},
    {BUTTON_UP | BUTTON_RIGHT, FROM_LEFT, 4, -6, 2, 0, ""},
    {BUTTON_LEFT, FROM_LEFT, 0, -4, 2, OP_RECTANGLE, ""},
    {0, FROM_LEFT, 2, -4, 2, 0, ""},
    {BUTTON_RIGHT, FROM_LEFT, 4, -4, 2, OP_RECTANGLE, ""},
    {BUTTON_DOWN | BUTTON_LEFT, FROM_LEFT, 0, -2, 2, 0, ""},
    {BUTTON_DOWN, FROM_LEFT, 2, -2, 2, OP_RECTANGLE, ""},
    {BUTTON_DOWN | BUTTON_RIGHT, FROM_LEFT, 4, -2, 2, 0, ""},
    {BUTTON_SELECT, FROM_MIDDLE, -2, -2, 2, OP_ELLIPSE, "Se"},
    {BUTTON_START, FROM_MIDDLE, 0, -2, 2, OP_ELLIPSE, "St"},
    {BUTTON_B, FROM_RIGHT, -6, -3, 3, OP_ELLIPSE, "B"},
    {BUTTON_A, FROM_RIGHT, -3, -5, 3, OP_ELLIPSE, "A"},
};
static const Key *const keys_end = keys + sizeof keys / sizeof *keys;

typedef struct {
  int32_t x, y, size;
} Square;

static Square place(const uint8_t *view, const Key *key) {
  int32_t width = read_u16(view + BOARD_VIEW_WIDTH), height = read_u16(view + BOARD_VIEW_HEIGHT);
  int32_t unit = (width < height ? width : height) / UNITS_PER_SIDE;
  return (Square){key->anchor * width / 2 + key->x * unit, height + key->y * unit,
                  key->size * unit};
}

static const Key *key_at(const uint8_t *view, int32_t point) {
  int32_t x = point & 0xffff, y = point >> 16;
  for (const Key *key = keys; key < keys_end; key++) {
    Square square = place(view, key);
    if (x >= square.x && x < square.x + square.size && y >= square.y && y < square.y + square.size)
      return key;
  }
  return NULL;
}

bool pad_covers(const uint8_t *view, int32_t point) { return key_at(view, point) != NULL; }

uint32_t pad_buttons(const uint8_t *view, int32_t point) {
  const Key *key = key_at(view, point);
  return key ? key->buttons : 0;
}

static void write_outline(uint8_t *command, const Key *key, Square square, uint32_t color) {
  memset(command, 0, COMMAND_SIZE);
  command[COMMAND_OP] = key->shape;
  command[COMMAND_FLAGS] = DRAW_FLAG_OUTLINE;
  write_u16(command + COMMAND_X, square.x);
  write_u16(command + COMMAND_Y, square.y);
  write_u16(command + SHAPE_COMMAND_WIDTH, square.size);
  write_u16(command + SHAPE_COMMAND_HEIGHT, square.size);
  write_u16(command + SHAPE_COMMAND_COLOR, color);
}

static void write_label(uint8_t *command, const Key *key, Square square, uint32_t color) {
  memset(command, 0, LABEL_BYTES);
  command[COMMAND_OP] = OP_TEXT;
  command[COMMAND_FLAGS] = DRAW_FLAG_ALIGN_CENTER;
  write_u16(command + COMMAND_ASSET, DEFAULT_FONT_ASSET);
  write_u16(command + COMMAND_X, square.x + square.size / 2);
  write_u16(command + COMMAND_Y, square.y + square.size / 2 - LABEL_RISE);
  write_u16(command + TEXT_COMMAND_LENGTH, strlen(key->label));
  write_u16(command + TEXT_COMMAND_SCALE, 1);
  write_u16(command + TEXT_COMMAND_COLOR, color);
  for (uint32_t i = 0; i < LABEL_UNITS; i++)
    write_u16(command + COMMAND_SIZE + 2 * i, key->label[i]);
}

uint32_t pad_draw(const uint8_t *view, uint32_t pressed, uint8_t *commands, uint32_t capacity) {
  uint32_t length = 0;
  for (const Key *key = keys; key < keys_end; key++) {
    if (!key->shape)
      continue;
    if (length + COMMAND_SIZE + LABEL_BYTES > capacity)
      return 0;
    uint32_t color = pressed & key->buttons ? PRESSED_COLOR : IDLE_COLOR;
    write_outline(commands + length, key, place(view, key), color);
    length += COMMAND_SIZE;
    if (key->label[0]) {
      write_label(commands + length, key, place(view, key), color);
      length += LABEL_BYTES;
    }
  }
  return length;
}
