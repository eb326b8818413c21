// The virtual board's clock, log, heap, locks and watchdog.

#include "port.h"
#include "report.h"
#include "virtual.h"
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/time.h>
#include <unistd.h>

/// Each block starts with its size, so that the heap can be as small as a chip's.
typedef struct {
  _Alignas(max_align_t) size_t size;
} Block;

_Atomic uint64_t board_time;

static size_t heap_size, heap_used, heap_peak;
static pthread_mutex_t locks[LOCK_COUNT];
static struct itimerval watchdog_timeout;
static char **restart_arguments;
/// Stands in for the memory that survives a chip's reset.
static char *restart_environment[] = {"SPRITELET_WATCHDOG=1", NULL};

static void restart(int signal) {
  (void)signal;
  execve(restart_arguments[0], restart_arguments, restart_environment);
  _exit(EXIT_FAILURE);
}

void system_open(char **arguments) {
  heap_size = option_number("heapBytes");
  for (int lock = 0; lock < LOCK_COUNT; lock++)
    pthread_mutex_init(&locks[lock], NULL);
  uint32_t timeout = option_number("watchdogMs");
  watchdog_timeout.it_value = (struct timeval){timeout / 1000, timeout % 1000 * 1000};
  restart_arguments = arguments;
  sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = restart}, NULL);
}

bool system_was_restarted(void) { return getenv("SPRITELET_WATCHDOG"); }

// It counts processor time, so a busy computer cannot set it off.
void port_watch_game(bool running) {
  setitimer(ITIMER_VIRTUAL, running ? &watchdog_timeout : &(struct itimerval){0}, NULL);
}

uint64_t port_microseconds(void) { return board_time / 1000; }
void port_sleep_ms(uint32_t milliseconds) { board_time += milliseconds * 1000000ull; }
void port_log(const char *line) { report(REPORT_SERIAL, line, strlen(line)); }
void port_lock(Lock lock) { pthread_mutex_lock(&locks[lock]); }
void port_unlock(Lock lock) { pthread_mutex_unlock(&locks[lock]); }

void port_random(uint8_t *target, uint32_t length) {
  if (getentropy(target, length) != 0)
    report_error("It has no source of random bytes");
}

void *port_reallocate(void *bytes, size_t size) {
  Block *block = bytes ? (Block *)bytes - 1 : NULL;
  size_t others = heap_used - (block ? block->size : 0);
  if (size > heap_size - others || !(block = realloc(block, sizeof *block + size)))
    return NULL;
  block->size = size;
  heap_used = others + size;
  if (heap_used > heap_peak)
    heap_peak = heap_used;
  return block + 1;
}

void *port_allocate(MemoryUse use, size_t size) {
  (void)use;
  return port_reallocate(NULL, size);
}

void port_free(void *bytes) {
  if (bytes) {
    heap_used -= ((Block *)bytes - 1)->size;
    free((Block *)bytes - 1);
  }
}

uint32_t port_free_memory(void) { return heap_size - heap_used; }
uint32_t system_peak_memory(void) { return heap_peak; }
