#include "text.h"

#include "bytes.h"
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#define REPLACEMENT_CHARACTER 0xfffd

static bool is_surrogate(uint32_t character) { return character >> 11 == 0xd800 >> 11; }

void text_add_character(Text *text, uint32_t character) {
  if (character < ' ' || (character >= 0x7f && character < 0xa0))
    character = ' ';
  if (is_surrogate(character))
    character = REPLACEMENT_CHARACTER;
  uint32_t followers = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
  if (text->length + followers + 1 >= TEXT_BYTES)
    return;
  static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
  text->bytes[text->length++] = (char)(leads[followers] | character >> 6 * followers);
  while (followers-- > 0)
    text->bytes[text->length++] = (char)(0x80 | (character >> 6 * followers & 0x3f));
  text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *utf8) {
  while (*utf8)
    text_add_character(text, text_next_character(&utf8));
}

void text_add_utf16(Text *text, const uint8_t *units, uint32_t count) {
  for (uint32_t i = 0; i < count && i < TEXT_BYTES; i++) {
    uint32_t character = read_u16(units + 2 * i);
    uint32_t next = i + 1 < count ? read_u16(units + 2 * i + 2) : 0;
    if (character >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
      character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
      i++;
    }
    text_add_character(text, character);
  }
}

void text_format(Text *text, const char *format, ...) {
  char formatted[TEXT_BYTES];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(formatted, sizeof formatted, format, arguments);
  va_end(arguments);
  text_add(text, formatted);
}

uint32_t text_next_character(const char **cursor) {
  uint32_t lead = (uint8_t) * (*cursor)++;
  if (lead < 0x80)
    return lead;
  uint32_t followers = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
  uint32_t character = lead & 0x3f >> followers;
  for (uint32_t i = 0; i < followers; i++) {
    if (((uint8_t) * *cursor & 0xc0) != 0x80)
      return REPLACEMENT_CHARACTER;
    character = character << 6 | (*(*cursor)++ & 0x3f);
  }
  return followers > 0 && character <= 0x10ffff ? character : REPLACEMENT_CHARACTER;
}
