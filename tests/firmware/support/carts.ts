// Small games written straight in WebAssembly text: they need no compiler, and have no guards.

import wabt from "wabt";
import { type CartContents, writeCart } from "../../../host/cart/cart";
import { readHostImports } from "../../../host/firmware/interface-header";
import { pack } from "./assets";

/** Xtensa traps on a misaligned access. With these flags the desktop does too. */
export const STRICT_ALIGNMENT = ["-O1", "-fsanitize=alignment", "-fno-sanitize-recover=all"];

const { parseWat } = await wabt();

const imports = (await readHostImports()).map(
  ({ name, parameters, returns }) =>
    `(import "spritelet" "${name}" (func $${name} (param ${"i32 ".repeat(parameters.length)})
      ${returns ? "(result i32)" : ""}))`,
);

export function cartOfModule(text: string, contents: Partial<CartContents> = {}) {
  const wasm = parseWat("game.wat", `(module ${text})`).toBinary({}).buffer;
  const settings = { id: "test", title: "Test", memoryPages: 1, portrait: false, network: false };
  return writeCart({ ...settings, wasm, pack, ...contents });
}

/** A game whose `tick` runs this code, which can use every import, `$buttons` and `$ticks`. */
export function cartOf(tick: string, rest = "", contents: Partial<CartContents> = {}) {
  const pages = contents.memoryPages ?? 1;
  return cartOfModule(
    `${imports.join("\n")}
    (memory (export "memory") ${pages} ${pages})
    (global $ticks (mut i32) (i32.const 0))
    (func (export "boot"))
    (func (export "tick") (param $buttons i32) (param $pointer i32) (result i32)
      ${tick}
      (global.set $ticks (i32.add (global.get $ticks) (i32.const 1)))
      (i32.const 1))
    ;; Logs a number as eight letters, a to p for 0 to 15.
    (func $show (param $value i32) (local $at i32)
      (loop $digit
        (local.set $value (i32.rotl (local.get $value) (i32.const 4)))
        (i32.store16 offset=60000 (local.get $at)
          (i32.add (i32.const 97) (i32.and (local.get $value) (i32.const 15))))
        (br_if $digit (i32.ne (i32.const 16) (local.tee $at (i32.add (local.get $at) (i32.const 2))))))
      ${call("log", 60000, 8)})
    ${rest}`,
    contents,
  );
}

/** The number in a line that `$show` logged. */
export function shown(line: string) {
  return [...line].reduce((value, letter) => (value << 4) | (letter.charCodeAt(0) - 97), 0);
}

export function call(name: string, ...args: number[]) {
  return `(call $${name} ${args.map((value) => `(i32.const ${value})`).join(" ")})`;
}

/** A data segment of bytes, or of a string as UTF-16. */
export function data(address: number, contents: Uint8Array | string) {
  const bytes = typeof contents === "string" ? Buffer.from(contents, "utf16le") : contents;
  return `(data (i32.const ${address}) "${Buffer.from(bytes).toString("hex").replace(/../g, "\\$&")}")`;
}

/** Runs `code` in the ticks where exactly these buttons are held. */
export function when(buttons: number, code: string) {
  return `(if (i32.eq (local.get $buttons) (i32.const ${buttons})) (then ${code}))`;
}

/** A game that presents these lists in turn, over and over. */
export function slideShow(lists: Uint8Array[], contents: Partial<CartContents> = {}) {
  const turn = `(i32.rem_u (global.get $ticks) (i32.const ${lists.length}))`;
  const presents = lists.map(
    (list, index) =>
      `(if (i32.eq ${turn} (i32.const ${index})) (then ${call("present", index * 256, list.length)}))`,
  );
  const segments = lists.map((list, index) => data(index * 256, list));
  return cartOf(presents.join("\n"), segments.join("\n"), contents);
}

/** Holds each of these button values for one tick. */
export function press(...values: number[]) {
  return [...values, 0].map((buttons, tick) => ({ tick, buttons, pointer: -1 }));
}
