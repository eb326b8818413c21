// The sound outputs. Each takes the mixer's samples by DMA, a block at a time.
#pragma once

#include "esp_err.h"
#include <stdbool.h>
#include <stdint.h>

/// Four blocks are 46 ms: the delay of a sound, and the longest stall that goes unheard.
#define AUDIO_BLOCK_SAMPLES 256
#define AUDIO_BLOCKS 4

/// The chip's own 8-bit converter, which only the classic ESP32 has.
esp_err_t dac_open(uint32_t pin);
/// Waits for room and queues one block, which it overwrites.
void dac_play(int16_t *samples);

/// A converter on three I2S wires.
esp_err_t i2s_open(uint32_t data, uint32_t bit_clock, uint32_t word_clock);
/// Pulses on one pin, for a buzzer or a filter. The I2S unit makes them, at no cost to the CPU.
esp_err_t i2s_open_pulses(uint32_t pin);
/// Waits for room and queues one block.
void i2s_play(int16_t *samples);
