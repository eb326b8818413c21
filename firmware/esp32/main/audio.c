// The sound thread.

#include "audio.h"

#include "drivers.h"
#include "interface.h"

#define SOUND_STACK_BYTES 2048

static void (*play)(int16_t *samples);
static int32_t volume_percent;

static void run_sound(void *unused) {
  static int16_t samples[AUDIO_BLOCK_SAMPLES];
  for (;;) {
    core_mix(samples, AUDIO_BLOCK_SAMPLES);
    for (uint32_t i = 0; i < AUDIO_BLOCK_SAMPLES; i++)
      samples[i] = samples[i] * volume_percent / 100;
    play(samples);
  }
}

static esp_err_t open_output(const uint8_t *board) {
  uint32_t pin = board[BOARD_RECORD_AUDIO_DATA];
  switch (board[BOARD_RECORD_AUDIO]) {
#if SOC_DAC_SUPPORTED
  case AUDIO_OUTPUT_DAC:
    play = dac_play;
    return dac_open(pin);
#endif
  case AUDIO_OUTPUT_PWM:
    play = i2s_play;
    return i2s_open_pulses(pin);
  case AUDIO_OUTPUT_I2S:
    play = i2s_play;
    return i2s_open(pin, board[BOARD_RECORD_AUDIO_BIT_CLOCK], board[BOARD_RECORD_AUDIO_WORD_CLOCK]);
  default:
    return ESP_ERR_NOT_SUPPORTED;
  }
}

void audio_open(const uint8_t *board) {
  volume_percent = board[BOARD_RECORD_VOLUME];
  if (board[BOARD_RECORD_AUDIO] != AUDIO_OUTPUT_NONE && succeeded(open_output(board), "sound"))
    start_thread(run_sound, "sound", SOUND_STACK_BYTES, SOUND_PRIORITY);
}
