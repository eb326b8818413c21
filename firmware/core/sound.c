#include "sound.h"

#include "arena.h"
#include "interface.h"
#include "mixer.h"
#include "port.h"
#include <string.h>

void sound_open(const uint8_t *pack, uint32_t size) {
  mixer_instantiate();
  mixer_configure(arena_attach(&mixer_arena, pack, size), size);
}

void sound_play(const uint8_t *command) {
  port_lock(LOCK_SOUND);
  memcpy(mixer_memory + mixer_command_buffer(), command, SOUND_COMMAND_SIZE);
  mixer_submit();
  port_unlock(LOCK_SOUND);
}

void core_mix(int16_t *samples, uint32_t count) {
  // A failed game falls silent. It may never have got as far as `sound_open`.
  if (core_failure()) {
    memset(samples, 0, count * sizeof *samples);
    return;
  }
  for (uint32_t done = 0; done < count; done += MAX_MIX_SAMPLES) {
    uint32_t part = count - done < MAX_MIX_SAMPLES ? count - done : MAX_MIX_SAMPLES;
    port_lock(LOCK_SOUND);
    memcpy(samples + done, mixer_memory + mixer_mix(part), part * sizeof *samples);
    port_unlock(LOCK_SOUND);
  }
}
