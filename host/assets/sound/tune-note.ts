import { MIN_NOTE_SAMPLES, SAMPLE_RATE } from "../../../assembly/interface/sound";

/** Pitches are in hertz, and 0 is a rest. */
export interface Note {
  pitch: number;
  endPitch: number;
  seconds: number;
}

/** A mistake in a tune; the parser adds the file and the line. */
export class TuneMistake extends Error {}

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { "": 0, "#": 1, "♯": 1, b: -1, "♭": -1 };
const HIGHEST_HERTZ: number = 8000;

/** Reads a word such as `C4>G4:8.`. Without a length, the note lasts `lastSeconds`. */
export function parseNote(word: string, tempo: number, lastSeconds: number): Note {
  const match = /^([^:>]+)(?:>([^:>]+))?(?::([^:>]+))?$/.exec(word.toLowerCase());
  if (!match) throw notANote(word);
  const [, from, to, length] = match;
  const pitch = from === "r" && !to ? 0 : parsePitch(from, word);
  const seconds = length?.split("+").reduce((sum, part) => sum + parseLength(part, tempo), 0);
  if (seconds !== undefined && seconds * SAMPLE_RATE < MIN_NOTE_SAMPLES + 1) {
    throw new TuneMistake(`"${word}" is too short. Make it at least 2ms.`);
  }
  return { pitch, endPitch: to ? parsePitch(to, word) : pitch, seconds: seconds ?? lastSeconds };
}

function parsePitch(text: string, word: string): number {
  const named = /^([a-g])([#b♯♭]?)([0-8])$/.exec(text);
  let hertz = Number(/^(\d+(?:\.\d+)?)hz$/.exec(text)?.[1]);
  if (named) {
    const semitone = Number(named[3]) * 12 + SEMITONES[named[1]] + ACCIDENTALS[named[2]];
    hertz = 440 * 2 ** ((semitone - 57) / 12);
  }
  if (Number.isNaN(hertz)) throw notANote(word);
  if (hertz < 1 || hertz > HIGHEST_HERTZ) {
    throw new TuneMistake(`"${word}" is out of range. Use a pitch from 1 to ${HIGHEST_HERTZ} Hz.`);
  }
  return hertz;
}

function parseLength(text: string, tempo: number): number {
  const [, digits, unit] = /^(\d{1,6})(ms|\.|)$/.exec(text) ?? [];
  const value = Number(digits);
  if (unit === "ms") return value / 1000;
  if (value >= 1 && value <= 128) return (240 / tempo / value) * (unit === "." ? 1.5 : 1);
  throw new TuneMistake(`"${text}" is not a length. Write 1 to 128, as in 4, 8., 2+8, or 90ms.`);
}

function notANote(word: string): TuneMistake {
  return new TuneMistake(`"${word}" is not a note. Write one like C4, F#3:8, C6>C3, 880hz or r.`);
}
