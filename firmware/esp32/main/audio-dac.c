// Sound through the DAC. Its DMA runs round a ring of blocks, and each is refilled once it is sent.

#include "audio.h"
#include "soc/soc_caps.h"

#if SOC_DAC_SUPPORTED

#include "driver/dac_continuous.h"
#include "esp_attr.h"
#include "esp_check.h"
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"
#include "interface.h"
#include "soc/dac_channel.h"

/// The DMA takes 16 bits for each 8-bit sample.
#define BLOCK_BYTES (AUDIO_BLOCK_SAMPLES * 2)

static const char *const tag = "dac";
static dac_continuous_handle_t dac;
static QueueHandle_t sent_blocks;

static bool IRAM_ATTR on_sent(dac_continuous_handle_t handle, const dac_event_data_t *event,
                              void *unused) {
  BaseType_t has_woken = pdFALSE;
  xQueueSendFromISR(sent_blocks, &event->buf, &has_woken);
  return has_woken;
}

esp_err_t dac_open(uint32_t pin) {
  dac_continuous_config_t config = {
      .chan_mask = pin == DAC_CHAN0_GPIO_NUM ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1,
      .desc_num = AUDIO_BLOCKS,
      .buf_size = BLOCK_BYTES,
      .freq_hz = SAMPLE_RATE,
      .clk_src = DAC_DIGI_CLK_SRC_DEFAULT,
  };
  dac_event_callbacks_t callbacks = {.on_convert_done = on_sent};
  sent_blocks = xQueueCreate(AUDIO_BLOCKS, sizeof(void *));
  ESP_RETURN_ON_FALSE(sent_blocks, ESP_ERR_NO_MEM, tag, "queue");
  ESP_RETURN_ON_ERROR(dac_continuous_new_channels(&config, &dac), tag, "channel");
  ESP_RETURN_ON_ERROR(dac_continuous_register_event_callback(dac, &callbacks, NULL), tag, "events");
  ESP_RETURN_ON_ERROR(dac_continuous_enable(dac), tag, "enable");
  return dac_continuous_start_async_writing(dac);
}

void dac_play(int16_t *samples) {
  uint8_t *levels = (uint8_t *)samples;
  for (uint32_t i = 0; i < AUDIO_BLOCK_SAMPLES; i++)
    levels[i] = (samples[i] >> 8) + 128;
  uint8_t *block;
  xQueueReceive(sent_blocks, &block, portMAX_DELAY);
  dac_continuous_write_asynchronously(dac, block, BLOCK_BYTES, levels, AUDIO_BLOCK_SAMPLES, NULL);
}

#endif
