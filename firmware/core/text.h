// One line of UTF-8 for the log or the error screen. What does not fit is left off.
#pragma once

#include <stdint.h>

#define TEXT_BYTES 320

typedef struct {
  uint32_t length;
  char bytes[TEXT_BYTES];
} Text;

/// Adds one character. A control character becomes a space, so that a game cannot forge a line.
void text_add_character(Text *text, uint32_t character);
void text_add(Text *text, const char *utf8);
void text_add_utf16(Text *text, const uint8_t *units, uint32_t count);
__attribute__((format(printf, 2, 3))) void text_format(Text *text, const char *format, ...);

/// Returns the character at `*cursor`, which is not the end, and moves past it.
uint32_t text_next_character(const char **cursor);
