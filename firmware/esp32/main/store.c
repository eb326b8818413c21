// Saves, in NVS: a namespace for each game and a blob for each slot. NVS writes a blob's new
// version before it drops the old, so a power cut leaves one of the two.

#include "bytes.h"
#include "drivers.h"
#include "interface.h"
#include "nvs.h"
#include "nvs_flash.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void store_open(void) {
  esp_err_t result = nvs_flash_init();
  // Only another firmware's data gives these two.
  if (result == ESP_ERR_NVS_NO_FREE_PAGES || result == ESP_ERR_NVS_NEW_VERSION_FOUND) {
    nvs_flash_erase();
    result = nvs_flash_init();
  }
  succeeded(result, "saves");
}

/// A namespace holds 15 characters: the start of the game's id, and a checksum of all of it.
static esp_err_t open_game(const char *game, nvs_open_mode_t mode, nvs_handle_t *handle) {
  char name[NVS_NS_NAME_MAX_SIZE];
  snprintf(name, sizeof name, "%.7s%08" PRIx32, game,
           checksum(0, (const uint8_t *)game, strlen(game)));
  return nvs_open(name, mode, handle);
}

static int32_t store_result(esp_err_t result) {
  switch (result) {
  case ESP_OK:
    return STORE_RESULT_DONE;
  case ESP_ERR_NVS_NOT_FOUND:
    return STORE_RESULT_MISSING;
  case ESP_ERR_NVS_NOT_ENOUGH_SPACE:
    return STORE_RESULT_FULL;
  default:
    return STORE_RESULT_FAILED;
  }
}

int32_t port_store_read(const char *game, const char *slot, uint8_t *target, uint32_t capacity) {
  nvs_handle_t handle;
  esp_err_t result = open_game(game, NVS_READONLY, &handle);
  if (result != ESP_OK)
    return store_result(result);
  size_t length = 0;
  result = nvs_get_blob(handle, slot, NULL, &length);
  if (result == ESP_OK && length <= capacity)
    result = nvs_get_blob(handle, slot, target, &length);
  nvs_close(handle);
  return result == ESP_OK ? (int32_t)length : store_result(result);
}

int32_t port_store_write(const char *game, const char *slot, const uint8_t *data, uint32_t length) {
  nvs_handle_t handle;
  esp_err_t result = open_game(game, NVS_READWRITE, &handle);
  if (result != ESP_OK)
    return store_result(result);
  result = length > 0 ? nvs_set_blob(handle, slot, data, length) : nvs_erase_key(handle, slot);
  if (result == ESP_OK || (length == 0 && result == ESP_ERR_NVS_NOT_FOUND))
    result = nvs_commit(handle);
  nvs_close(handle);
  return store_result(result);
}

void port_store_list(const char *game, void (*visit)(const char *slot, uint32_t length)) {
  nvs_handle_t handle;
  if (open_game(game, NVS_READONLY, &handle) != ESP_OK)
    return;
  nvs_iterator_t entries = NULL;
  for (esp_err_t found = nvs_entry_find_in_handle(handle, NVS_TYPE_BLOB, &entries); found == ESP_OK;
       found = nvs_entry_next(&entries)) {
    nvs_entry_info_t entry;
    size_t length;
    if (nvs_entry_info(entries, &entry) == ESP_OK &&
        nvs_get_blob(handle, entry.key, NULL, &length) == ESP_OK)
      visit(entry.key, length);
  }
  nvs_release_iterator(entries);
  nvs_close(handle);
}
