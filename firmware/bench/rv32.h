// What a program run by `bench/rv32/run-rv32.ts` needs: its input, and a count of instructions.
#pragma once

#include <stdint.h>

/// The bytes that the caller gave as input. They lie below the program's RAM, as flash may.
#define RV32_INPUT ((const uint8_t *)RV32_INPUT_ADDRESS)

/// Instructions executed so far, modulo 2^32.
static inline uint32_t rv32_instructions(void) {
  uint32_t count;
  __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, minstret\n.option pop"
                   : "=r"(count)
                   :
                   : "memory");
  return count;
}
