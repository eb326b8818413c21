#include "display.h"

#include "arena.h"
#include "bytes.h"
#include "error-screen.h"
#include "failure.h"
#include "interface.h"
#include "pack.h"
#include "panel.h"
#include "port.h"
#include "renderer.h"
#include "statistics.h"
#include "system-pack.h"

#include <string.h>

/// The newest list, under LOCK_LIST. The game never waits for a frame: it overwrites this.
static struct {
  _Alignas(4) uint8_t list[MAX_DISPLAY_LIST_BYTES];
  uint32_t length;
  bool is_new;
} mailbox;

/// Under LOCK_PANEL.
static struct {
  const uint8_t *board, *view;
  enum { PANEL_OFF, SHOWING_GAME, SHOWING_FAILURE } state;
} display;

void display_open(const uint8_t *board, const uint8_t *view) {
  display.board = board;
  display.view = view;
  display.state = PANEL_OFF;
  mailbox.is_new = false;
  renderer_instantiate();
}

static bool has_flag(uint32_t flag) { return read_u16(display.board + BOARD_RECORD_FLAGS) & flag; }
static uint32_t width(void) { return read_u16(display.view + BOARD_VIEW_WIDTH); }
static uint32_t height(void) { return read_u16(display.view + BOARD_VIEW_HEIGHT); }

bool display_use_pack(const uint8_t *pack, uint32_t size) {
  return renderer_configure(width(), height(), display.view[BOARD_VIEW_SCROLL_AXIS],
                            has_flag(BOARD_FLAG_TWELVE_BIT),
                            read_u32(display.board + BOARD_RECORD_CLOCK_HZ),
                            arena_attach(&renderer_arena, pack, size), size) == RENDERER_RESULT_OK;
}

void display_start(void) {
  port_lock(LOCK_PANEL);
  panel_start(display.board, display.view);
  display.state = SHOWING_GAME;
  port_unlock(LOCK_PANEL);
}

void display_present(const uint8_t *list, uint32_t length) {
  port_lock(LOCK_LIST);
  memcpy(mailbox.list, list, length);
  if (length >= LIST_HEADER_SIZE && length % 4 == 0)
    length += port_overlay(mailbox.list + length, sizeof mailbox.list - length);
  mailbox.length = length;
  mailbox.is_new = true;
  port_unlock(LOCK_LIST);
}

static uint8_t *list_buffer(void) { return renderer_memory + renderer_list_buffer(); }

static void draw_list(uint32_t length) {
  uint64_t start = port_microseconds();
  int32_t result = renderer_submit(length);
  if (result != RENDERER_RESULT_OK) {
    fail_with_fault(FAULT_BAD_DISPLAY_LIST, result - 1, 0, "");
    return;
  }
  // Sending a band only starts its transfer, so the next is drawn while it is on the bus.
  const uint8_t *step;
  while (read_u16((step = renderer_memory + renderer_next_step()) + STEP_KIND) != STEP_KIND_DONE)
    panel_send_step(step, renderer_memory);
  uint32_t bytes = panel_end_frame();
  statistics_add_frame(port_microseconds() - start, bytes);
}

static bool draw_game(void) {
  port_lock(LOCK_LIST);
  bool is_new = mailbox.is_new;
  uint32_t length = mailbox.length;
  if (is_new)
    memcpy(list_buffer(), mailbox.list, length);
  mailbox.is_new = false;
  port_unlock(LOCK_LIST);
  if (is_new)
    draw_list(length);
  return is_new;
}

/// Uses the firmware's own font, since the cart's may be what is wrong.
static void draw_failure(void) {
  display.state = SHOWING_FAILURE;
  if (!display_use_pack(system_pack, sizeof system_pack))
    return;
  ErrorScreen screen = {
      .font = pack_find(system_pack, sizeof system_pack, DEFAULT_FONT_ASSET, 0, FONT_HEADER_SIZE),
      .width = width(),
      .height = height(),
      .is_round = has_flag(BOARD_FLAG_ROUND),
  };
  draw_list(error_screen_write(&screen, core_failure(), list_buffer()));
}

bool core_draw(void) {
  port_lock(LOCK_PANEL);
  bool drew = display.state == SHOWING_GAME && !core_failure() && draw_game();
  if (display.state == SHOWING_GAME && core_failure()) {
    draw_failure();
    drew = true;
  }
  port_unlock(LOCK_PANEL);
  return drew;
}
