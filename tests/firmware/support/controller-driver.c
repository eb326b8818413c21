// Drives the controller model from the command line: a PanelController number, then "wait:US",
// "pin:LEVEL", a command as two hex digits, or a data byte as "=" and two hex digits.

#include "controller.h"
#include <stdlib.h>
#include <string.h>

int main(int count, char **words) {
  controller_power_on(atoi(words[1]), 240, 320);
  uint64_t now = 0;
  for (int i = 2; i < count; i++) {
    if (strncmp(words[i], "wait:", 5) == 0)
      now += atoi(words[i] + 5) * 1000ull;
    else if (strncmp(words[i], "pin:", 4) == 0)
      controller_reset_pin(atoi(words[i] + 4) == 0, now);
    else if (words[i][0] == '=')
      controller_data(&(uint8_t){strtol(words[i] + 1, NULL, 16)}, 1);
    else
      controller_command(strtol(words[i], NULL, 16), now);
  }
  return 0;
}
