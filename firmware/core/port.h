// The seam between the portable core and a port. A port calls the `core_` functions and supplies
// the `port_` ones. The core runs on up to three threads: game, display and sound.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// ---- What a port calls --------------------------------------------------------------------------

typedef enum {
  RESET_NORMAL,
  /// `port_watch_game` ran out.
  RESET_WATCHDOG,
  /// A panic, or any other reset that the firmware did not ask for.
  RESET_CRASH,
} ResetCause;

typedef struct {
  /// The board description, accepted by `core_check_board`. It must stay valid.
  const uint8_t *board;
  /// The cart's mapped partition, 4-byte aligned, and the partition's size. It must stay valid.
  const uint8_t *cart;
  uint32_t cart_capacity;
  /// After an abnormal reset the game is not started: a screen says why, so there is no boot loop.
  ResetCause reset_cause;
  /// Where the game starts; NULL for its first scene.
  const char *scene;
  /// The room to join; NULL to play offline.
  const char *room;
} CoreSetup;

/// Checks a board description before anything relies on it, and logs why if it is unusable.
bool core_check_board(const uint8_t *board, uint32_t capacity);

/// Checks the cart and loads the game. Call it on the game thread (WAMR needs a pthread) as early
/// as possible, while the heap is still in one piece: it needs only memory, log, locks, clock and
/// watchdog from the port. Whatever goes wrong becomes an error screen later.
void core_load(const CoreSetup *setup);

/// Whether a game is loaded that uses the network.
bool core_wants_network(void);

/// The BoardView that the cart has chosen.
const uint8_t *core_view(void);

/// Starts the panel and boots the game. Game thread, once all of the port works.
void core_start(void);

/// Runs the ticks that are due, and returns the microseconds until the next one. Game thread.
uint32_t core_update(void);

/// Runs one tick whatever the time, for ports that step the game by hand. Game thread.
void core_tick(void);

/// Sends the newest frame or the error screen to the panel, and returns false if there was none.
/// Display thread. With one core, call it on the game thread after each `core_update`.
bool core_draw(void);

/// Mixes the next `count` mono samples at SAMPLE_RATE. Sound thread, after `core_load`.
void core_mix(int16_t *samples, uint32_t count);

/// Why the game stopped, or NULL while it has not.
const char *core_failure(void);

/// Whether the game has shut itself down.
bool core_game_exited(void);

// ---- What a port supplies: system ---------------------------------------------------------------

/// A clock that never goes back.
uint64_t port_microseconds(void);

/// Waits at least this long.
void port_sleep_ms(uint32_t milliseconds);

/// Writes one line to the serial log and ends it. Game and display threads both call it.
void port_log(const char *line);

void port_random(uint8_t *target, uint32_t length);

/// Called with true before the game's code runs, and with false after. If it stays true for several
/// seconds, the port restarts with RESET_WATCHDOG.
void port_watch_game(bool running);

typedef enum {
  /// The game's linear memory, asked for once and first.
  MEMORY_GAME,
  /// The interpreter's own.
  MEMORY_RUNTIME,
} MemoryUse;

/// Returns a block aligned to 8 bytes, or NULL.
void *port_allocate(MemoryUse use, size_t size);
/// Resizes a MEMORY_RUNTIME block as `realloc` does, keeping that alignment.
void *port_reallocate(void *block, size_t size);
void port_free(void *block);
/// For statistics and for the message about a cart that is too big.
uint32_t port_free_memory(void);

typedef enum { LOCK_LIST, LOCK_PANEL, LOCK_SOUND, LOCK_COUNT } Lock;

/// Plain mutexes, never taken twice by one thread.
void port_lock(Lock lock);
void port_unlock(Lock lock);

/// There is something for `core_draw` to do: wake the display thread.
void port_frame_ready(void);

// ---- Panel: never called from two threads at once -----------------------------------------------

/// Drives the reset pin. Only called if the board has one.
void port_panel_reset(bool active);

/// Waits for pixels in flight, then sends a command byte and, if any, its parameters (at most 16
/// bytes) as a second transaction. Returns when they are sent.
void port_panel_command(uint8_t command, const uint8_t *parameters, uint32_t length);

/// Waits for pixels in flight, starts sending these as one data transaction, and returns at once.
/// They are at most BAND_BYTES long, aligned to 4 bytes, and lie in static RAM.
void port_panel_pixels(const uint8_t *pixels, uint32_t length);

/// A frame is complete. Waits for pixels in flight. The first call is the time to light the panel.
void port_panel_end_frame(void);

// ---- Input, saves and network: game thread ------------------------------------------------------

typedef struct {
  /// As `tick` takes them. A press stays set until one call has reported it.
  uint32_t buttons;
  int32_t pointer;
} TickInput;

/// Called once before each tick, with the BoardView in use.
TickInput port_read_input(const uint8_t *view);

/// Returns the next byte from the serial line without waiting, or -1.
int port_read_serial(void);

/// Writes display-list commands (no header) to draw over the game's, such as an on-screen pad, and
/// returns their length. `commands` is aligned to 4 bytes.
uint32_t port_overlay(uint8_t *commands, uint32_t capacity);

/// As the `readSave` import. The core has checked the game's id and the slot's name.
int32_t port_store_read(const char *game, const char *slot, uint8_t *target, uint32_t capacity);

/// As the `writeSave` import. The core has checked the limits, and no frame is being drawn.
int32_t port_store_write(const char *game, const char *slot, const uint8_t *data, uint32_t length);

/// Calls `visit` with the name and length of each of the game's saves. It may read that save.
void port_store_list(const char *game, void (*visit)(const char *slot, uint32_t length));

/// Sends a datagram to the server, or loses it.
void port_send_datagram(const uint8_t *data, uint32_t length);

/// Copies the server's next datagram, of at most MAX_DATAGRAM_BYTES, without waiting. Returns its
/// length or NO_DATAGRAM.
int32_t port_receive_datagram(uint8_t *target);
