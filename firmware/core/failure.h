// Why the game stopped. The first failure stands: it goes to the log, and to the error screen.
#pragma once

#include "text.h"

/// Stops the game with a message that ends in what to do about it.
#define fail(...)                                                                                  \
  do {                                                                                             \
    Text message = {0};                                                                            \
    text_format(&message, __VA_ARGS__);                                                            \
    fail_with(&message);                                                                           \
  } while (0)

void fail_with(const Text *message);

/// Stops the game with a Fault, in the wording that all hosts share.
void fail_with_fault(uint32_t fault, int32_t first, int32_t second, const char *text);

/// Forgets the failure, as a reset does.
void failure_clear(void);
