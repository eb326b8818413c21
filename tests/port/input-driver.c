// Runs the portable input logic. It reads a board description and the offset of a view, then
// answers commands, all as decimal numbers:
//
//   q                                      prints the touch request
//   s LEVELS EXPANDER LADDERS... REPLY...  takes a sample
//   t                                      prints a tick's buttons and pointer
//   o CAPACITY                             prints the overlay's bytes

#include "input/input.h"
#include "input/touch.h"
#include <stdio.h>
#include <stdlib.h>

static uint32_t read_number(void) {
  uint32_t number;
  if (scanf("%u", &number) != 1)
    exit(1);
  return number;
}

static void read_bytes(uint8_t *bytes, uint32_t length) {
  for (uint32_t i = 0; i < length; i++)
    bytes[i] = read_number();
}

static void print_bytes(const uint8_t *bytes, uint32_t length) {
  printf("[");
  for (uint32_t i = 0; i < length; i++)
    printf("%s%u", i ? "," : "", bytes[i]);
  printf("]\n");
}

static void sample(Input *input) {
  Wires wires = {.levels = read_number()};
  wires.expander = read_number();
  for (uint32_t i = 0; i < MAX_LADDER_STEPS; i++)
    wires.ladders[i] = read_number();
  uint8_t reply[TOUCH_EXCHANGE_BYTES];
  read_bytes(reply, sizeof reply);
  input_sample(input, &wires, touch_read_reply(input->view, reply));
}

static void print_overlay(const Input *input) {
  uint32_t capacity = read_number();
  uint8_t *commands = malloc(capacity);
  print_bytes(commands, input_overlay(input, commands, capacity));
  free(commands);
}

int main(void) {
  uint8_t board[BOARD_RECORD_SIZE], request[TOUCH_EXCHANGE_BYTES];
  read_bytes(board, sizeof board);
  Input input;
  input_open(&input, board, board + read_number());
  touch_write_request(request);
  for (char command; scanf(" %c", &command) == 1;) {
    if (command == 'q')
      print_bytes(request, sizeof request);
    if (command == 's')
      sample(&input);
    if (command == 'o')
      print_overlay(&input);
    if (command == 't') {
      TickInput tick = input_take(&input);
      printf("[%u,%d]\n", tick.buttons, tick.pointer);
    }
  }
  return 0;
}
