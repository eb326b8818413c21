#include "failure.h"

#include "fault-messages.h"
#include "interface.h"
#include "port.h"
#include "serial.h"
#include <stdatomic.h>
#include <string.h>

static Text failure;
static atomic_bool failed;

const char *core_failure(void) { return failed ? failure.bytes : NULL; }

void failure_clear(void) { failed = false; }

void fail_with(const Text *message) {
  port_lock(LOCK_LIST);
  bool is_first = !failed;
  if (is_first)
    failure = *message;
  failed = true;
  port_unlock(LOCK_LIST);
  if (is_first)
    serial_send(SERIAL_LINE_FAULT, failure.bytes);
}

static bool skip(const char **cursor, const char *placeholder) {
  bool found = strncmp(*cursor, placeholder, strlen(placeholder)) == 0;
  if (found)
    *cursor += strlen(placeholder);
  return found;
}

void fail_with_fault(uint32_t fault, int32_t first, int32_t second, const char *text) {
  if (fault >= sizeof fault_messages / sizeof *fault_messages || !fault_messages[fault]) {
    fail("The game stopped with fault %ld.", (long)(int32_t)fault);
    return;
  }
  Text message = {0};
  for (const char *cursor = fault_messages[fault]; *cursor;) {
    if (skip(&cursor, "{1}"))
      text_format(&message, "%ld", (long)first);
    else if (skip(&cursor, "{2}"))
      text_format(&message, "%ld", (long)second);
    else if (skip(&cursor, "{text}"))
      text_add(&message, text);
    else
      text_add_character(&message, text_next_character(&cursor));
  }
  fail_with(&message);
}
