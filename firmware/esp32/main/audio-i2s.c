// Sound through the I2S unit.

#include "audio.h"
#include "driver/i2s_pdm.h"
#include "driver/i2s_std.h"
#include "esp_check.h"
#include "freertos/FreeRTOS.h"
#include "interface.h"

static const char *const tag = "i2s";
static i2s_chan_handle_t channel;

static esp_err_t open_channel(void) {
  // Only the first unit makes pulses.
  i2s_chan_config_t config = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_0, I2S_ROLE_MASTER);
  config.dma_desc_num = AUDIO_BLOCKS;
  config.dma_frame_num = AUDIO_BLOCK_SAMPLES;
  config.auto_clear = true;
  return i2s_new_channel(&config, &channel, NULL);
}

esp_err_t i2s_open(uint32_t data, uint32_t bit_clock, uint32_t word_clock) {
  i2s_std_config_t config = {
      .clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(SAMPLE_RATE),
      .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
      .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                   .bclk = bit_clock,
                   .ws = word_clock,
                   .dout = data,
                   .din = I2S_GPIO_UNUSED},
  };
  config.slot_cfg.slot_mask = I2S_STD_SLOT_BOTH;
  ESP_RETURN_ON_ERROR(open_channel(), tag, "channel");
  ESP_RETURN_ON_ERROR(i2s_channel_init_std_mode(channel, &config), tag, "mode");
  return i2s_channel_enable(channel);
}

esp_err_t i2s_open_pulses(uint32_t pin) {
  i2s_pdm_tx_config_t config = {
    .clk_cfg = I2S_PDM_TX_CLK_DAC_DEFAULT_CONFIG(SAMPLE_RATE),
#if SOC_I2S_HW_VERSION_1
    .slot_cfg = I2S_PDM_TX_SLOT_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
#else
    .slot_cfg = I2S_PDM_TX_SLOT_DAC_DEFAULT_CONFIG(I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_MONO),
    .gpio_cfg.dout2 = I2S_GPIO_UNUSED,
#endif
    .gpio_cfg.clk = I2S_GPIO_UNUSED,
    .gpio_cfg.dout = pin,
  };
  ESP_RETURN_ON_ERROR(open_channel(), tag, "channel");
  ESP_RETURN_ON_ERROR(i2s_channel_init_pdm_tx_mode(channel, &config), tag, "mode");
  return i2s_channel_enable(channel);
}

void i2s_play(int16_t *samples) {
#if SOC_I2S_HW_VERSION_1
  // The classic ESP32 sends the upper half of each 32-bit word first.
  for (uint32_t i = 0; i < AUDIO_BLOCK_SAMPLES; i += 2) {
    int16_t first = samples[i];
    samples[i] = samples[i + 1];
    samples[i + 1] = first;
  }
#endif
  i2s_channel_write(channel, samples, AUDIO_BLOCK_SAMPLES * sizeof *samples, NULL, portMAX_DELAY);
}
