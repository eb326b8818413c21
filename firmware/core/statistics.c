#include "statistics.h"

#include "interface.h"
#include "serial.h"
#include "text.h"

typedef struct {
  unsigned long frames, tick_microseconds, draw_microseconds, bus_bytes;
} Totals;

static Totals totals;

void statistics_add_frame(uint32_t microseconds, uint32_t bus_bytes) {
  port_lock(LOCK_LIST);
  totals.frames++;
  totals.draw_microseconds += microseconds;
  totals.bus_bytes += bus_bytes;
  port_unlock(LOCK_LIST);
}

void statistics_add_tick(uint32_t ticks, uint32_t microseconds) {
  totals.tick_microseconds += microseconds;
  if (ticks % TICKS_PER_SECOND != 0)
    return;
  port_lock(LOCK_LIST);
  Totals second = totals;
  totals = (Totals){0};
  port_unlock(LOCK_LIST);
  Text fields = {0};
  text_format(&fields, "%lu %lu %lu %lu %lu %lu", (unsigned long)ticks, second.frames,
              second.tick_microseconds, second.draw_microseconds, second.bus_bytes,
              (unsigned long)port_free_memory());
  serial_send(SERIAL_LINE_STATISTICS, fields.bytes);
}
