#include "report.h"

#include "bytes.h"
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void write_record(FILE *file, uint8_t kind, const void *bytes, uint32_t length) {
  uint8_t header[5] = {kind};
  write_u32(header + 1, length);
  flockfile(file);
  if (!fwrite(header, sizeof header, 1, file) || (length && !fwrite(bytes, length, 1, file)))
    report_error("It cannot write its output: %s", strerror(errno));
  funlockfile(file);
}

void report(ReportKind kind, const void *bytes, uint32_t length) {
  write_record(stdout, kind, bytes, length);
  fflush(stdout);
}

void report_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  exit(EXIT_FAILURE);
}
