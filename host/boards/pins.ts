import { CHIPS } from "./chips";
import type { Board } from "./schema";

type Need = "input" | "pull" | "output" | "adc" | "dac";

/** One setting that names a pin. Uses with the same `shared` label may have the same pin. */
interface PinUse {
  field: string;
  pin: number;
  need: Need;
  shared?: string;
}

/** Pins that the chip lacks, needs for itself or cannot use that way, and pins used twice. */
export function* pinProblems(board: Board): Iterable<string> {
  const uses = pinUses(board);
  for (const use of uses) {
    const problem = unfitReason(board, use);
    if (problem) yield `"${use.field}": ${problem}.`;
    const first = uses.find(({ pin }) => pin === use.pin)!;
    if (first !== use && (!use.shared || use.shared !== first.shared)) {
      yield `GPIO ${use.pin} is both "${first.field}" and "${use.field}". Move one of them.`;
    }
  }
  const { touch, panel } = board;
  if (touch && (touch.sclk === panel.sclk) !== (touch.mosi === panel.mosi)) {
    yield `"touch": share both sclk and mosi with the panel, or neither.`;
  }
  if (touch?.sclk === panel.sclk && panel.cs === undefined) {
    yield `"panel.cs": a panel that shares its bus with the touch controller needs one. Add it.`;
  }
}

function unfitReason(board: Board, { pin, need }: PinUse): string | undefined {
  const chip = CHIPS[board.chip];
  const another = "Choose another pin";
  if (!chip.pins.includes(pin)) return `the ${chip.name} has no GPIO ${pin}. ${another}`;
  if (chip.flashPins.includes(pin)) return `GPIO ${pin} belongs to the flash chip. ${another}`;
  if (board.psramMegabytes > 0 && chip.psramPins.includes(pin)) {
    // Quad PSRAM, which is what 2 MB modules have, leaves the S3's octal lines free.
    if (pin < 33 || board.psramMegabytes > 2) return `GPIO ${pin} belongs to the PSRAM. ${another}`;
  }
  if (chip.serialPins.includes(pin)) return `GPIO ${pin} carries the USB serial port. ${another}`;
  if (chip.inputOnlyPins.includes(pin)) {
    if (need === "output") return `GPIO ${pin} is input-only on the ${chip.name}. ${another}`;
    if (need === "pull") return `GPIO ${pin} has no pull resistor. Wire one and set "pull": false`;
  }
  if (need === "adc" && !chip.adcPins.includes(pin)) {
    return `GPIO ${pin} is not on ADC1. Choose from ${chip.adcPins.join(", ")}`;
  }
  if (need === "dac" && !chip.dacPins.includes(pin)) {
    return chip.dacPins.length > 0
      ? `GPIO ${pin} has no DAC. Choose ${chip.dacPins.join(" or ")}`
      : `the ${chip.name} has no DAC. Set "output" to "pwm" or "i2s"`;
  }
  return undefined;
}

function pinUses(board: Board): PinUse[] {
  const { panel, backlight, touch, expander, audio } = board;
  const uses: PinUse[] = [];
  const add = (field: string, pin: number | undefined, need: Need, shared?: string): void => {
    if (pin !== undefined) uses.push({ field, pin, need, shared });
  };
  for (const line of ["mosi", "sclk"] as const) {
    add(`panel.${line}`, panel[line], "output", line);
    add(`touch.${line}`, touch?.[line], "output", line);
  }
  for (const line of ["cs", "dc", "reset"] as const) add(`panel.${line}`, panel[line], "output");
  add("backlight.pin", backlight?.pin, "output");
  add("touch.miso", touch?.miso, "input");
  add("touch.cs", touch?.cs, "output");
  add("touch.irq", touch?.irq, "input");
  add("expander.sda", expander?.sda, "output");
  add("expander.scl", expander?.scl, "output");
  add("audio.pin", audio?.pin, audio?.output === "dac" ? "dac" : "output");
  if (audio?.output === "i2s") {
    add("audio.bitClock", audio.bitClock, "output");
    add("audio.wordClock", audio.wordClock, "output");
  }
  board.buttons.forEach(({ pin, pull }, at) =>
    add(`buttons[${at}].pin`, pin, pull ? "pull" : "input"),
  );
  board.ladders.forEach(({ pin }, at) => add(`ladders[${at}].pin`, pin, "adc", "ladder"));
  board.held.forEach(({ pin }, at) => add(`held[${at}].pin`, pin, "output"));
  return uses;
}
