#include "saves.h"

#include "interface.h"
#include "port.h"
#include <string.h>

/// What the game has stored beside the slot that is being replaced.
static struct {
  const char *replaced;
  uint32_t slots, bytes;
} others;

bool is_slot_name(const char *name) {
  size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
  return length > 0 && length <= MAX_SLOT_NAME && name[length] == '\0';
}

static void count_save(const char *slot, uint32_t length) {
  if (strcmp(slot, others.replaced) != 0) {
    others.slots++;
    others.bytes += length;
  }
}

static bool has_room(const char *game, const char *slot, uint32_t length) {
  others.replaced = slot;
  others.slots = others.bytes = 0;
  port_store_list(game, count_save);
  return length <= MAX_SAVE_BYTES && others.slots < MAX_SAVE_SLOTS &&
         others.bytes + length <= MAX_SAVE_TOTAL_BYTES;
}

int32_t saves_write(const char *game, const char *slot, const uint8_t *data, uint32_t length) {
  if (length > 0 && !has_room(game, slot, length))
    return STORE_RESULT_FULL;
  // A flash write stalls both cores, which would leave half a frame on the glass.
  port_lock(LOCK_PANEL);
  int32_t result = port_store_write(game, slot, data, length);
  port_unlock(LOCK_PANEL);
  return result;
}
