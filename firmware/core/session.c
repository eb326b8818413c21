// Loading the game, and its fixed 60 Hz tick.

#include "session.h"

#include "display.h"
#include "engine.h"
#include "failure.h"
#include "interface.h"
#include "serial.h"
#include "sound.h"
#include "statistics.h"

#define MICROSECONDS_PER_SECOND 1000000u
/// Ticks that may be owed. Time beyond that is given up, so that an overloaded game slows down.
#define MAX_TICKS_BEHIND 8
/// Catching up pauses after this long, so that a game with slow ticks still gets drawn on one core.
#define MAX_CATCH_UP_MICROSECONDS 50000

Session session;

/// In microseconds times TICKS_PER_SECOND, where a tick is a whole number and cannot drift.
static uint64_t next_tick_time;

static uint64_t tick_clock(void) { return port_microseconds() * TICKS_PER_SECOND; }

bool core_wants_network(void) { return !core_failure() && session.cart.flags & CART_FLAG_NETWORK; }
const uint8_t *core_view(void) { return session.view; }
bool core_game_exited(void) { return session.exited; }
bool session_is_online(void) { return session.setup.room && core_wants_network(); }

static void load_game(void) {
  if (session.setup.reset_cause == RESET_WATCHDOG) {
    fail("Endless loop: the game stopped answering, and the board restarted. Check its loops, and "
         "press reset to try again.");
  } else if (session.setup.reset_cause == RESET_CRASH) {
    fail("The firmware crashed, and the board restarted. \"spritelet monitor\" shows the cause. "
         "Press reset to try again.");
  } else if (!display_use_pack(session.cart.pack, session.cart.pack_size)) {
    fail_damaged_cart("its assets cannot be read");
  } else {
    sound_open(session.cart.pack, session.cart.pack_size);
    port_watch_game(true); // A module may run code as it is instantiated.
    engine_load();
    port_watch_game(false);
  }
}

void core_load(const CoreSetup *setup) {
  failure_clear();
  session = (Session){.setup = *setup, .cart.id = "-"};
  bool has_cart = cart_open(&session.cart, setup->cart, setup->cart_capacity);
  bool is_portrait = session.cart.flags & CART_FLAG_PORTRAIT;
  session.view = setup->board + (is_portrait ? BOARD_RECORD_PORTRAIT : BOARD_RECORD_LANDSCAPE);
  Text hello = {0};
  text_format(&hello, "%s %s %08lx", (const char *)setup->board + BOARD_RECORD_ID, session.cart.id,
              (unsigned long)session.cart.crc);
  serial_send(SERIAL_LINE_HELLO, hello.bytes);
  display_open(setup->board, session.view);
  if (has_cart)
    load_game();
}

void core_start(void) {
  display_start();
  if (!core_failure()) {
    serial_start(session.cart.id);
    port_watch_game(true);
    engine_boot();
    port_watch_game(false);
  }
  next_tick_time = tick_clock();
  port_frame_ready();
}

void core_tick(void) {
  if (core_failure() || session.exited)
    return;
  uint64_t start = port_microseconds();
  TickInput input = serial_merge_input(session.ticks, port_read_input(session.view));
  port_watch_game(true);
  session.exited = engine_tick(input) == GAME_STATUS_EXITED;
  port_watch_game(false);
  port_frame_ready();
  statistics_add_tick(++session.ticks, port_microseconds() - start);
}

uint32_t core_update(void) {
  const uint64_t tick = MICROSECONDS_PER_SECOND, start = tick_clock();
  if (start > next_tick_time + MAX_TICKS_BEHIND * tick)
    next_tick_time = start - MAX_TICKS_BEHIND * tick;
  uint64_t now = start;
  while (next_tick_time <= start && now - start < MAX_CATCH_UP_MICROSECONDS * TICKS_PER_SECOND) {
    core_tick();
    next_tick_time += tick;
    now = tick_clock();
  }
  uint32_t wait = next_tick_time > now ? next_tick_time - now : 0;
  return (wait + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
