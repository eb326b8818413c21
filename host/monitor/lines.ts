import { NO_POINTER } from "../../assembly/interface/game";
import { MAX_SCREEN_SIDE } from "../../assembly/interface/renderer";
import { SERIAL_MARK, SerialLine } from "../../assembly/interface/serial";
import { isSlotName } from "../runtime/save-store";

/** A second of play. */
export interface Statistics {
  ticks: number;
  frames: number;
  tickMicroseconds: number;
  drawMicroseconds: number;
  busBytes: number;
  freeHeap: number;
}

/** One line from a board. "garbled" is a line of the firmware's that did not arrive whole. */
export type BoardLine =
  | { kind: "hello"; board: string; game: string; crc: string }
  | { kind: "log" | "fault" | "other" | "garbled"; text: string }
  | ({ kind: "statistics" } & Statistics)
  | { kind: "recording" }
  | { kind: "save"; slot: string; bytes: Uint8Array }
  | { kind: "input"; tick: number; buttons: number; pointer: number };

/** A board at the wrong speed may never end a line. */
const MAX_LINE_LENGTH = 4096;

/** Cuts the bytes from a board into lines. */
export class LineSplitter {
  private readonly decoder = new TextDecoder();
  private rest = "";

  push(bytes: Uint8Array): string[] {
    const lines = (this.rest + this.decoder.decode(bytes, { stream: true })).split("\n");
    this.rest = lines.at(-1)!.length > MAX_LINE_LENGTH ? "" : lines.pop()!;
    return lines;
  }
}

/** Reads a line. Control characters go, so that a cart cannot steer the terminal. */
export function parseLine(raw: string): BoardLine {
  // eslint-disable-next-line no-control-regex -- ESP-IDF colours its lines
  const text = raw.replace(/\x1b\[[\d;]*m|\r$/g, "").replace(/[\p{Cc}\u2028\u2029]/gu, " ");
  if (text.charCodeAt(0) !== SERIAL_MARK) return { kind: "other", text };
  return parseFields(text.charCodeAt(1), text.slice(3)) ?? { kind: "garbled", text };
}

function parseFields(letter: number, fields: string): BoardLine | undefined {
  const numbers = fields.split(" ").map(Number);
  switch (letter) {
    case SerialLine.Log:
      return { kind: "log", text: fields };
    case SerialLine.Fault:
      return { kind: "fault", text: fields };
    case SerialLine.Recording:
      return { kind: "recording" };
    case SerialLine.Hello: {
      const [, board, game, crc] = /^(\S+) (\S+) ([0-9a-f]{8})$/i.exec(fields) ?? [];
      return board ? { kind: "hello", board, game, crc } : undefined;
    }
    case SerialLine.Save: {
      const [, slot, hex] = /^(\S+) ((?:[0-9a-f]{2})+)$/.exec(fields) ?? [];
      return slot && isSlotName(slot)
        ? { kind: "save", slot, bytes: Buffer.from(hex, "hex") }
        : undefined;
    }
    case SerialLine.Input: {
      if (!/^\d{1,9} \d{1,5} (-1|\d{1,8})$/.test(fields)) return undefined;
      const [tick, buttons, pointer] = numbers;
      const onScreen = Math.max(pointer & 0xffff, pointer >> 16) < MAX_SCREEN_SIDE;
      if (buttons > 0xffff || !(onScreen || pointer === NO_POINTER)) return undefined;
      return { kind: "input", tick, buttons, pointer };
    }
    case SerialLine.Statistics: {
      if (!/^\d+( \d+){5}$/.test(fields)) return undefined;
      const [ticks, frames, tickMicroseconds, drawMicroseconds, busBytes, freeHeap] = numbers;
      const times = { tickMicroseconds, drawMicroseconds };
      return { kind: "statistics", ticks, frames, ...times, busBytes, freeHeap };
    }
  }
  return undefined;
}
