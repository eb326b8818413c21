// Counts the instructions that mixing one second takes, for `bench/parts/sound.ts`. Input: the
// number of commands and the pack's size as words, the commands, then the pack.

#include "mixer.h"
#include "arena.h"
#include "interface.h"
#include "rv32.h"

#include <stdio.h>
#include <string.h>

int main(void) {
  const uint32_t *sizes = (const uint32_t *)RV32_INPUT;
  const uint8_t *command = (const uint8_t *)(sizes + 2);
  const uint8_t *pack = command + sizes[0] * SOUND_COMMAND_SIZE;
  mixer_instantiate();
  mixer_configure(arena_attach(&mixer_arena, pack, sizes[1]), sizes[1]);
  for (; command < pack; command += SOUND_COMMAND_SIZE) {
    memcpy(mixer_memory + mixer_command_buffer(), command, SOUND_COMMAND_SIZE);
    if (mixer_submit() != MIXER_RESULT_OK)
      return 1;
  }
  uint32_t start = rv32_instructions();
  for (int32_t left = SAMPLE_RATE; left > 0; left -= MAX_MIX_SAMPLES)
    mixer_mix(left < MAX_MIX_SAMPLES ? left : MAX_MIX_SAMPLES);
  printf("%lu\n", rv32_instructions() - start);
  return 0;
}
