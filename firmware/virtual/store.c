// Saves as SAVE_DIR/GAME/SLOT.save, as the Node host keeps them. A save is written beside its place
// and then renamed, so that a power cut leaves the old one or the new one.

#include "interface.h"
#include "port.h"
#include "report.h"
#include "saves.h"
#include "virtual.h"
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLOCK_BYTES 256
#define EXTENSION ".save"

typedef struct {
  char text[PATH_MAX];
} Path;

static Path path_of(const char *game, const char *slot, const char *extension) {
  Path path;
  snprintf(path.text, sizeof path.text, "%s/%s/%s%s", option("saveDir"), game, slot, extension);
  return path;
}

/// Comes before each change to the store. The `cutPowerAtWrite`th never happens.
static void before_write(void) {
  static uint32_t writes;
  if (++writes == option_number("cutPowerAtWrite")) {
    static const char totals[] = "{\"powerWasCut\":true}";
    report(REPORT_TOTALS, totals, strlen(totals));
    _exit(0);
  }
}

static int32_t length_of(Path path) {
  struct stat status;
  if (stat(path.text, &status) != 0)
    return errno == ENOENT ? STORE_RESULT_MISSING : STORE_RESULT_FAILED;
  if (!S_ISREG(status.st_mode) || status.st_size > INT32_MAX)
    return STORE_RESULT_FAILED;
  return status.st_size > 0 ? status.st_size : STORE_RESULT_MISSING;
}

int32_t port_store_read(const char *game, const char *slot, uint8_t *target, uint32_t capacity) {
  Path path = path_of(game, slot, EXTENSION);
  int32_t length = length_of(path);
  if (length < 0 || (uint32_t)length > capacity)
    return length;
  FILE *file = fopen(path.text, "rb");
  bool complete = file && fread(target, length, 1, file);
  if (file)
    fclose(file);
  return complete ? length : STORE_RESULT_FAILED;
}

static bool write_file(Path path, const uint8_t *data, uint32_t length) {
  before_write();
  FILE *file = fopen(path.text, "wb");
  if (!file)
    return false;
  bool complete = true;
  for (uint32_t done = 0; complete && done < length; done += BLOCK_BYTES) {
    before_write();
    uint32_t part = length - done < BLOCK_BYTES ? length - done : BLOCK_BYTES;
    complete = fwrite(data + done, part, 1, file) && fflush(file) == 0;
  }
  complete = complete && (option("scratchSaves") || fsync(fileno(file)) == 0);
  return fclose(file) == 0 && complete;
}

int32_t port_store_write(const char *game, const char *slot, const uint8_t *data, uint32_t length) {
  Path path = path_of(game, slot, EXTENSION), draft = path_of(game, slot, ".draft");
  if (length == 0) {
    before_write();
    return unlink(path.text) == 0 || errno == ENOENT ? STORE_RESULT_DONE : STORE_RESULT_FAILED;
  }
  mkdir(path_of(game, "", "").text, 0777);
  if (write_file(draft, data, length)) {
    before_write();
    if (rename(draft.text, path.text) == 0)
      return STORE_RESULT_DONE;
  }
  int32_t result = errno == ENOSPC ? STORE_RESULT_FULL : STORE_RESULT_FAILED;
  unlink(draft.text);
  return result;
}

void port_store_list(const char *game, void (*visit)(const char *slot, uint32_t length)) {
  DIR *folder = opendir(path_of(game, "", "").text);
  if (!folder)
    return;
  for (struct dirent *entry; (entry = readdir(folder));) {
    const char *extension = strrchr(entry->d_name, '.');
    if (!extension || strcmp(extension, EXTENSION) != 0)
      continue;
    char slot[NAME_MAX + 1] = {0};
    memcpy(slot, entry->d_name, extension - entry->d_name);
    int32_t length = length_of(path_of(game, slot, EXTENSION));
    if (is_slot_name(slot) && length > 0)
      visit(slot, length);
  }
  closedir(folder);
}
