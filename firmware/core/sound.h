// The mixer, shared by the game thread, which commands it, and the sound thread.
#pragma once

#include <stdint.h>

/// Starts from silence, with these assets.
void sound_open(const uint8_t *pack, uint32_t size);

/// Carries out a SoundCommand at once, so that there is no queue to overflow.
void sound_play(const uint8_t *command);
