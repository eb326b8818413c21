import { Button, NO_POINTER, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import { MAX_SCREEN_SIDE } from "../../assembly/interface/renderer";
import { UserError } from "../user-error";
import { pointerAt, type Input, type InputChange } from "./input";
import { isSlotName, type Saves } from "./save-store";

/** The contents of an input file: all that a run depends on beside the cart. */
export interface Recording {
  /** A board's id or file. */
  board?: string;
  scene?: string;
  /** What the game had saved before the first tick. */
  saves: Saves;
  changes: InputChange[];
}

const FIRST_PLAYER: [string, number][] = Object.entries({
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  a: Button.A,
  b: Button.B,
  start: Button.Start,
  select: Button.Select,
});

/** The bit of each button, by the name that input files and board files give it. */
export const BUTTONS: Map<string, number> = new Map([
  ...FIRST_PLAYER,
  ...FIRST_PLAYER.map(([name, bit]) => [`p2.${name}`, bit << PLAYER_BUTTON_BITS] as const),
]);

const MAX_TICK = 2 ** 31 - 1;

/** Reads an input file. `name` is what messages call it. */
export function parseInputFile(text: string, name: string = "The input file"): Recording {
  const recording: Recording = { saves: new Map(), changes: [] };
  text.split(/\r\n?|\n/).forEach((line, index) => {
    try {
      parseLine(line.replace(/(^|\s)#.*/, "").trim(), recording);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${name}:${index + 1}: ${error.message}`);
    }
  });
  return recording;
}

/** Writes an input file. */
export function formatInputFile({ board, scene, saves, changes }: Recording): string {
  const lines = [
    board && `board ${board}`,
    scene && `scene ${scene}`,
    ...[...saves].map(([slot, data]) => `save ${slot} ${btoa(String.fromCharCode(...data))}`),
    ...changes.map((change) => `${change.tick} ${formatInput(change)}`),
  ];
  return lines.flatMap((line) => (line ? `${line}\n` : [])).join("");
}

function formatInput({ buttons, pointer }: Input): string {
  const names = [...BUTTONS].filter(([, bit]) => buttons & bit).map(([name]) => name);
  if (pointer !== NO_POINTER) names.push(`@${pointer & 0xffff},${pointer >>> 16}`);
  return names.join("+") || "-";
}

function parseLine(line: string, recording: Recording): void {
  if (line === "") return;
  const [first] = line.split(/\s/, 1);
  const rest = line.slice(first.length).trim();
  if (rest !== "" && (first === "board" || first === "scene")) recording[first] = rest;
  else if (first === "save") recording.saves.set(...parseSave(rest));
  else if (rest !== "" && /^\d+$/.test(first) && Number(first) <= MAX_TICK) {
    const [tick, last] = [Number(first), recording.changes.at(-1)];
    if (last && tick < last.tick) {
      throw new UserError(`tick ${tick} comes after tick ${last.tick}. Put the lines in order.`);
    }
    if (last?.tick === tick) recording.changes.pop();
    recording.changes.push({ tick, ...parseInput(rest) });
  } else {
    throw new UserError(
      `write a tick and what is held from then on, as in "120 right+a" or "0 -".`,
    );
  }
}

function parseSave(text: string): [string, Uint8Array] {
  const [slot, base64 = "", ...more] = text.split(/\s+/);
  const isBase64 = /^[A-Za-z0-9+/]+={0,2}$/.test(base64) && base64.length % 4 === 0;
  if (!isSlotName(slot) || !isBase64 || more.length > 0) {
    throw new UserError(`write a save as "save SLOT BASE64", or record the file again.`);
  }
  return [slot, Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))];
}

function parseInput(text: string): Input {
  const input = { buttons: 0, pointer: NO_POINTER };
  for (const word of text.toLowerCase().split(/[\s+]+|(?=@)/)) {
    const bit = BUTTONS.get(word);
    if (bit) input.buttons |= bit;
    else if (word.startsWith("@")) input.pointer = parsePointer(word);
    else if (word !== "-") {
      const names = FIRST_PLAYER.map(([name]) => name).join(" ");
      throw new UserError(
        `"${word}" is not a button. Use ${names}, with "p2." in front for the second player.`,
      );
    }
  }
  return input;
}

function parsePointer(word: string): number {
  const [, x, y] = (/^@(\d+),(\d+)$/.exec(word) ?? []).map(Number);
  if (x < MAX_SCREEN_SIDE && y < MAX_SCREEN_SIDE) return pointerAt(x, y);
  throw new UserError(
    `"${word}" is not a place on a screen. Write "@X,Y", each from 0 to ${MAX_SCREEN_SIDE - 1}.`,
  );
}
