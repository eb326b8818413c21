// The running game, as the frame loop, the engine and the host calls share it. Game thread.
#pragma once

#include "cart.h"
#include "port.h"

#define PAGE_BYTES 65536u

typedef struct {
  CoreSetup setup;
  Cart cart;
  const uint8_t *view;
  /// The game's linear memory. The engine sets it.
  uint8_t *memory;
  uint32_t memory_size;
  uint32_t ticks;
  bool exited;
} Session;

extern Session session;

/// Whether the game is a client of a server.
bool session_is_online(void);
