#include "controller.h"

#include "interface.h"
#include "report.h"
#include <stddef.h>

#define MILLISECOND 1000000u
#define NEVER UINT64_MAX

// The datasheets' names.
enum { MY = 0x80, MX = 0x40, MV = 0x20, ML = 0x10, BGR = 0x08 };
enum { SWRESET = 0x01, SLPIN = 0x10, SLPOUT = 0x11, NORON = 0x13, INVOFF = 0x20, INVON = 0x21 };
enum { DISPOFF = 0x28, DISPON = 0x29, CASET = 0x2a, RASET = 0x2b, RAMWR = 0x2c, VSCRDEF = 0x33 };
enum { MADCTL = 0x36, VSCRSADD = 0x37, COLMOD = 0x3a, FIRST_VENDOR_COMMAND = 0xb0 };

typedef struct {
  const char *name;
  bool has_12_bits;
  uint32_t scroll_parameters;
  /// The commands that must come before the vendor's others.
  uint8_t keys[2];
} Datasheet;

static const Datasheet datasheets[] = {
    [PANEL_CONTROLLER_ILI9341] = {"ILI9341", false, 6, {0}},
    [PANEL_CONTROLLER_ILI9342C] = {"ILI9342C", false, 6, {0xc8}},
    [PANEL_CONTROLLER_ST7789] = {"ST7789", true, 6, {0}},
    [PANEL_CONTROLLER_ST7735] = {"ST7735", true, 6, {0}},
    [PANEL_CONTROLLER_GC9A01] = {"GC9A01", true, 4, {0xfe, 0xef}},
};

typedef struct {
  uint32_t first, last;
} Span;

static const Datasheet *sheet;
static uint32_t memory_columns, memory_lines;
static uint16_t memory[MAX_MEMORY_SIDE][MAX_MEMORY_SIDE];
static uint64_t pin_low_since;

/// What a reset sets.
static struct Registers {
  uint64_t reset_at, ready_at;
  bool awake, on, inverted, scrolling;
  uint32_t keys_given, access, bits_per_pixel, scroll_top, scroll_lines, scroll_start;
  Span columns, rows;
  uint8_t command, parameters[6];
  uint32_t received, column, row, bits, bit_count;
} chip;

#define require(holds, format, ...)                                                                \
  if (!(holds))                                                                                    \
  report_error("The %s model rejects " format, sheet->name, ##__VA_ARGS__)

static void reset(uint64_t now) {
  chip = (struct Registers){.reset_at = now,
                            .ready_at = now + 5 * MILLISECOND,
                            .bits_per_pixel = 18,
                            .scroll_lines = memory_lines,
                            .columns = {0, memory_columns - 1},
                            .rows = {0, memory_lines - 1}};
}

void controller_power_on(uint32_t kind, uint32_t columns, uint32_t lines) {
  sheet = &datasheets[kind];
  require(columns <= MAX_MEMORY_SIDE && lines <= MAX_MEMORY_SIDE, "so large a memory");
  memory_columns = columns;
  memory_lines = lines;
  for (uint32_t i = 0; i < columns * lines; i++)
    memory[i / columns][i % columns] = i * 2654435761u >> 16;
  chip = (struct Registers){.reset_at = NEVER};
  pin_low_since = NEVER;
}

void controller_reset_pin(bool active, uint64_t now) {
  if (!active && pin_low_since != NEVER) {
    require(now - pin_low_since >= 10000, "a reset pulse shorter than 10 us");
    reset(now);
  }
  pin_low_since = active ? now : NEVER;
}

/// How many parameters the current command takes, or -1 where the model does not count them.
static int32_t parameter_count(void) {
  switch (chip.command) {
  case CASET:
  case RASET:
    return 4;
  case VSCRDEF:
    return sheet->scroll_parameters;
  case VSCRSADD:
    return 2;
  case MADCTL:
  case COLMOD:
    return 1;
  default:
    return chip.command <= DISPON && chip.command != 0x26 ? 0 : -1; // 26 picks a gamma curve.
  }
}

static void check_span(Span span, bool runs_along_lines) {
  require(span.first <= span.last && span.last < (runs_along_lines ? memory_lines : memory_columns),
          "a window outside its memory (%u to %u)", span.first, span.last);
}

void controller_command(uint8_t command, uint64_t now) {
  require(pin_low_since == NEVER, "command %02X while reset is held", command);
  require(chip.reset_at != NEVER || command == SWRESET, "command %02X before a reset", command);
  require(now >= chip.ready_at, "command %02X within 5 ms of a reset or of waking", command);
  require((int32_t)chip.received >= parameter_count(), "command %02X cut short", chip.command);
  require(chip.bit_count < 8, "pixel data that ends inside a pixel");
  chip.command = command;
  chip.received = chip.bit_count = 0;
  uint8_t key = chip.keys_given < sizeof sheet->keys ? sheet->keys[chip.keys_given] : 0;
  require(!key || command == key || command < FIRST_VENDOR_COMMAND, "locked command %02X", command);
  chip.keys_given += key && command == key;

  if (command == SWRESET) {
    reset(now);
  } else if (command == SLPIN || command == SLPOUT) {
    require(now - chip.reset_at >= 120 * MILLISECOND, "waking within 120 ms of a reset");
    chip.awake = command == SLPOUT;
    chip.ready_at = now + 5 * MILLISECOND;
  } else if (command == NORON) {
    chip.scrolling = false;
  } else if (command == INVOFF || command == INVON) {
    chip.inverted = command == INVON;
  } else if (command == DISPOFF || command == DISPON) {
    chip.on = command == DISPON;
  } else if (command == RAMWR) {
    require(chip.bits_per_pixel != 18, "pixels before a pixel format");
    check_span(chip.columns, chip.access & MV);
    check_span(chip.rows, !(chip.access & MV));
    chip.column = chip.columns.first;
    chip.row = chip.rows.first;
  }
}

static uint32_t word(uint32_t index) {
  return chip.parameters[2 * index] << 8 | chip.parameters[2 * index + 1];
}

static void apply_parameters(void) {
  if (chip.command == CASET) {
    check_span(chip.columns = (Span){word(0), word(1)}, chip.access & MV);
  } else if (chip.command == RASET) {
    check_span(chip.rows = (Span){word(0), word(1)}, !(chip.access & MV));
  } else if (chip.command == MADCTL) {
    chip.access = chip.parameters[0];
    require(!(chip.access & ML), "refreshing from the bottom, which it does not model");
  } else if (chip.command == COLMOD) {
    uint32_t format = chip.parameters[0] & 7;
    require(format == 5 || (format == 3 && sheet->has_12_bits), "pixel format %u", format);
    chip.bits_per_pixel = format == 5 ? 16 : 12;
  } else if (chip.command == VSCRDEF) {
    uint32_t used = word(0) + word(1);
    require(used <= memory_lines && (chip.received == 4 || used + word(2) == memory_lines),
            "scroll areas that do not add up to %u lines", memory_lines);
    chip.scroll_start = chip.scroll_top = word(0);
    chip.scroll_lines = word(1);
  } else if (chip.command == VSCRSADD) {
    require(word(0) - chip.scroll_top < chip.scroll_lines, "a start outside the scroll area");
    chip.scroll_start = word(0);
    chip.scrolling = true;
  }
}

Cell controller_locate(uint8_t access, uint32_t column, uint32_t row) {
  Cell cell = access & MV ? (Cell){row, column} : (Cell){column, row};
  return (Cell){access & MX ? memory_columns - 1 - cell.column : cell.column,
                access & MY ? memory_lines - 1 - cell.line : cell.line};
}

static void write_pixel(uint32_t color) {
  if (chip.bits_per_pixel == 12) {
    // Each channel's high bits fill its missing low ones.
    uint32_t red = color >> 8 & 15, green = color >> 4 & 15, blue = color & 15;
    color = (red * 17 >> 3) << 11 | (green * 17 >> 2) << 5 | blue * 17 >> 3;
  }
  require(chip.row <= chip.rows.last, "more pixels than the window holds");
  Cell cell = controller_locate(chip.access, chip.column, chip.row);
  memory[cell.line][cell.column] = chip.access & BGR ? swap_red_and_blue(color) : color;
  if (chip.column++ == chip.columns.last) {
    chip.column = chip.columns.first;
    chip.row++;
  }
}

void controller_data(const uint8_t *bytes, uint32_t length) {
  int32_t count = parameter_count();
  for (uint32_t i = 0; i < length; i++) {
    if (chip.command == RAMWR) {
      chip.bits = chip.bits << 8 | bytes[i];
      if ((chip.bit_count += 8) >= chip.bits_per_pixel)
        write_pixel(chip.bits >> (chip.bit_count -= chip.bits_per_pixel));
    } else if (count >= 0) {
      require((int32_t)chip.received < count, "too many parameters for %02X", chip.command);
      chip.parameters[chip.received++] = bytes[i];
      if ((int32_t)chip.received == count)
        apply_parameters();
    }
  }
}

const uint16_t *controller_scan(uint32_t panel_line) {
  uint32_t line = panel_line, into_area = panel_line - chip.scroll_top;
  if (chip.scrolling && into_area < chip.scroll_lines)
    line = chip.scroll_top + (chip.scroll_start - chip.scroll_top + into_area) % chip.scroll_lines;
  return chip.awake && chip.on ? memory[line] : NULL;
}

bool controller_inverts(void) { return chip.inverted; }
