#include "error-screen.h"

#include "bytes.h"
#include "interface.h"
#include "text.h"
#include <string.h>

#define BACKGROUND 0x5000
#define INK 0xffff
#define MARGIN 6
#define LARGEST_SCALE 2

_Static_assert(LIST_HEADER_SIZE + TEXT_BYTES * (COMMAND_SIZE + 4) <= MAX_DISPLAY_LIST_BYTES,
               "Even one character to a line fits the list");

typedef struct {
  const uint8_t *font;
  uint16_t units[TEXT_BYTES];
  uint32_t count;
  /// The room for a line, in the font's own pixels.
  int32_t line_width;
} Paragraph;

static int32_t advance_of(const uint8_t *font, uint32_t unit) {
  uint32_t page = font[FONT_HEADER_PAGE_NUMBERS + unit / 256];
  const uint8_t *glyph_numbers = font + read_u32(font + FONT_HEADER_PAGES);
  uint32_t glyph = read_u16(glyph_numbers + 2 * (page * 256 + unit % 256));
  return font[read_u32(font + FONT_HEADER_GLYPHS) + glyph * GLYPH_SIZE + GLYPH_ADVANCE];
}

/// Where the next line starts: after the last space that fits, or inside a word that is too long.
static uint32_t break_line(const Paragraph *text, uint32_t start) {
  uint32_t after_space = 0;
  int32_t width = 0;
  for (uint32_t i = start; i < text->count; i++) {
    width += advance_of(text->font, text->units[i]);
    if (text->units[i] == ' ')
      after_space = i + 1;
    else if (width > text->line_width && i > start)
      return after_space ? after_space : i;
  }
  return text->count;
}

static int32_t count_lines(const Paragraph *text) {
  int32_t lines = 0;
  for (uint32_t start = 0; start < text->count; start = break_line(text, start))
    lines++;
  return lines;
}

static uint32_t write_line(uint8_t *command, const uint16_t *units, uint32_t count) {
  uint32_t size = COMMAND_SIZE + (count + count % 2) * 2;
  memset(command, 0, size);
  command[COMMAND_OP] = OP_TEXT;
  write_u16(command + COMMAND_ASSET, DEFAULT_FONT_ASSET);
  write_u16(command + TEXT_COMMAND_LENGTH, count);
  write_u16(command + TEXT_COMMAND_COLOR, INK);
  for (uint32_t i = 0; i < count; i++)
    write_u16(command + COMMAND_SIZE + 2 * i, units[i]);
  return size;
}

uint32_t error_screen_write(const ErrorScreen *screen, const char *message, uint8_t *list) {
  Paragraph text = {.font = screen->font};
  while (*message) {
    uint32_t character = text_next_character(&message);
    text.units[text.count++] = character > UINT16_MAX ? '?' : character;
  }
  // The square inside a disc leaves 15% free on each side.
  int32_t margin = screen->is_round ? screen->width * 15 / 100 : MARGIN;
  int32_t line_height = read_u16(screen->font + FONT_HEADER_LINE_HEIGHT);
  int32_t scale = LARGEST_SCALE + 1, spare_height;
  do {
    scale--;
    text.line_width = (screen->width - 2 * margin) / scale;
    spare_height = screen->height - count_lines(&text) * line_height * scale;
  } while (spare_height < 2 * margin && scale > 1);

  memset(list, 0, LIST_HEADER_SIZE);
  write_u16(list + LIST_HEADER_BACKGROUND, BACKGROUND);
  uint32_t length = LIST_HEADER_SIZE;
  int32_t y = spare_height > 0 ? spare_height / 2 : 0;
  for (uint32_t start = 0, end; start < text.count; start = end, y += line_height * scale) {
    end = break_line(&text, start);
    uint8_t *command = list + length;
    length += write_line(command, text.units + start, end - start);
    write_u16(command + COMMAND_X, margin);
    write_u16(command + COMMAND_Y, y);
    write_u16(command + TEXT_COMMAND_SCALE, scale);
  }
  return length;
}
