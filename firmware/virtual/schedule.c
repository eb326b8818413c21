#include "schedule.h"

#include "bytes.h"
#include "interface.h"
#include "port.h"
#include "virtual.h"
#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <time.h>

#define SECOND 1000000000ull

static uint32_t last_tick, mixed_ticks, sound_crc;
static atomic_bool game_is_over;

// Every schedule looks for frames by itself.
void port_frame_ready(void) {}

static bool is_running(void) {
  return script_ticks() < last_tick && !core_failure() && !core_game_exited();
}

static void mix_sound(void) {
  for (; mixed_ticks < script_ticks(); mixed_ticks++) {
    int16_t samples[SAMPLE_RATE / TICKS_PER_SECOND + 1];
    uint32_t phase = mixed_ticks % TICKS_PER_SECOND * SAMPLE_RATE;
    uint32_t count = (phase + SAMPLE_RATE) / TICKS_PER_SECOND - phase / TICKS_PER_SECOND;
    core_mix(samples, count);
    sound_crc = checksum(sound_crc, (const uint8_t *)samples, count * sizeof *samples);
  }
}

static bool draw(void) {
  bool drew = core_draw();
  if (drew)
    bus_report_frame();
  return drew;
}

static uint64_t real_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * SECOND + now.tv_nsec;
}

static void run_in_step(bool in_real_time) {
  uint64_t start = real_time();
  for (uint32_t frame = 0; frame < last_tick && !core_failure(); frame++) {
    int64_t wait = in_real_time ? start + frame * SECOND / TICKS_PER_SECOND - real_time() : 0;
    if (wait > 0)
      nanosleep(&(struct timespec){.tv_nsec = wait}, NULL);
    core_tick();
    mix_sound();
    core_draw();
    bus_report_frame();
  }
}

static void run_on_one_core(void) {
  while (is_running()) {
    uint32_t wait = core_update();
    mix_sound();
    if (!draw())
      board_time += wait * 1000ull;
  }
}

static void *run_display_thread(void *unused) {
  while (!game_is_over)
    if (!draw())
      sched_yield();
  return unused;
}

static void run_on_two_threads(void) {
  pthread_t display;
  pthread_create(&display, NULL, run_display_thread, NULL);
  while (is_running()) {
    core_tick();
    mix_sound();
    sched_yield();
  }
  game_is_over = true;
  pthread_join(display, NULL);
}

uint32_t schedule_run(const char *name, uint32_t ticks) {
  last_tick = ticks;
  if (strcmp(name, "one-core") == 0)
    run_on_one_core();
  else if (strcmp(name, "two-threads") == 0)
    run_on_two_threads();
  else
    run_in_step(strcmp(name, "real-time") == 0);
  draw(); // The last list, or the error screen.
  return sound_crc;
}
