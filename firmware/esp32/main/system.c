// The clock, locks, threads and partitions.

#include "drivers.h"
#include "esp_log.h"
#include "esp_partition.h"
#include "esp_random.h"
#include "esp_timer.h"
#include "freertos/semphr.h"
#include "freertos/task.h"
#include "interface.h"

static SemaphoreHandle_t locks[LOCK_COUNT];

void system_open(void) {
  static StaticSemaphore_t storage[LOCK_COUNT];
  for (int i = 0; i < LOCK_COUNT; i++)
    locks[i] = xSemaphoreCreateMutexStatic(&storage[i]);
}

void port_lock(Lock lock) { xSemaphoreTake(locks[lock], portMAX_DELAY); }
void port_unlock(Lock lock) { xSemaphoreGive(locks[lock]); }

uint64_t port_microseconds(void) { return esp_timer_get_time(); }

/// One tick more, since the current one may be nearly over.
void port_sleep_ms(uint32_t milliseconds) { vTaskDelay(pdMS_TO_TICKS(milliseconds) + 1); }

void port_random(uint8_t *target, uint32_t length) { esp_fill_random(target, length); }

bool succeeded(esp_err_t result, const char *what) {
  if (result != ESP_OK)
    ESP_LOGE("spritelet", "Failed to set up %s: %s", what, esp_err_to_name(result));
  return result == ESP_OK;
}

bool start_thread(void (*run)(void *), const char *name, uint32_t stack_bytes, uint32_t priority) {
  BaseType_t result =
      xTaskCreatePinnedToCore(run, name, stack_bytes, NULL, priority, NULL, DRIVER_CORE);
  return succeeded(result == pdPASS ? ESP_OK : ESP_ERR_NO_MEM, name);
}

const uint8_t *map_partition(uint32_t subtype, uint32_t *size) {
  const esp_partition_t *partition = esp_partition_find_first(PARTITION_TYPE, subtype, NULL);
  const void *bytes;
  esp_partition_mmap_handle_t handle;
  if (!partition || esp_partition_mmap(partition, 0, partition->size, ESP_PARTITION_MMAP_DATA,
                                       &bytes, &handle) != ESP_OK)
    return NULL;
  *size = partition->size;
  return bytes;
}
