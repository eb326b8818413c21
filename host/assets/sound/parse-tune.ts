import { MAX_TUNE_TRACKS, Waveform } from "../../../assembly/interface/sound";
import { suggestName } from "../../project/near-miss";
import { fileError, shownPath } from "../../project/user-file";
import { UserError } from "../../user-error";
import { type Note, parseNote, TuneMistake } from "./tune-note";

/** Levels are in per cent and times in milliseconds. */
const DEFAULT_SETTINGS = { volume: 70, attack: 2, decay: 0, sustain: 100, release: 20 };
type Settings = typeof DEFAULT_SETTINGS;

export interface Track extends Settings {
  waveform: Waveform;
  notes: Note[];
}

const HIGHEST: Settings = {
  volume: 100,
  attack: 60000,
  decay: 60000,
  sustain: 100,
  release: 60000,
};
const WAVEFORMS = new Map([
  ["square", Waveform.Square],
  ["pulse", Waveform.Pulse],
  ["triangle", Waveform.Triangle],
  ["saw", Waveform.Saw],
  ["noise", Waveform.Noise],
]);
const MAX_NOTES: number = 20_000;
const MAX_SECONDS: number = 600;
const MAX_CHARACTERS: number = 1 << 20;
const MAX_WORD: number = 60;

/** Reads the text of a `.tune` file, whose syntax is in docs/sound.md. */
export function parseTune(text: string, file: string): Track[] {
  if (text.length > MAX_CHARACTERS) throw fileError(file, "a tune's limit is 1 MiB. Shorten it.");
  const parser = new TuneParser();
  try {
    for (const line of text.split(/\r\n?|\n/)) parser.readLine(line);
    parser.endTrack();
  } catch (error) {
    if (!(error instanceof TuneMistake)) throw error;
    throw new UserError(`${shownPath(file)}:${parser.line}: ${error.message}`);
  }
  if (parser.tracks.length > 0) return parser.tracks;
  throw fileError(file, 'the tune is empty. Add a line such as "track square", then notes.');
}

class TuneParser {
  readonly tracks: Track[] = [];
  /** The line that a mistake is reported on. */
  line: number = 0;
  private tempo: number = 120;
  private trackLine: number = 0;
  private lastSeconds: number = 0;
  private trackSeconds: number = 0;
  private noteCount: number = 0;
  private openRepeats: { firstNote: number; line: number }[] = [];

  readLine(line: string): void {
    this.line++;
    const code = line.replace(/(^|\s)#.*/, "");
    const words: string[] = code.match(/\[|\](?:\s?[x×]\d+)?|[^\s[\]|]+/gi) ?? [];
    if (words.some((word) => word.length > MAX_WORD)) {
      throw new TuneMistake("a word is too long. Put spaces between the notes.");
    }
    const [keyword, ...rest] = words.map((word) => word.toLowerCase());
    if (keyword === "tempo") this.setTempo(rest);
    else if (keyword === "track") this.startTrack(rest);
    else for (const word of words) this.readWord(word);
  }

  endTrack(): void {
    if (this.openRepeats.length > 0) {
      this.line = this.openRepeats[0].line;
      throw new TuneMistake('this "[" is never closed. End the repeat with, say, "]x2".');
    }
    if (this.tracks.at(-1)?.notes.length === 0) {
      this.line = this.trackLine;
      throw new TuneMistake("this track has no notes. Add some on the next line, or remove it.");
    }
  }

  private setTempo(words: string[]): void {
    if (this.tracks.length > 0) throw new TuneMistake("move the tempo above the first track.");
    this.tempo = parseNumber("tempo", words.join(" "), 20, 1000);
  }

  private startTrack([name = "", ...words]: string[]): void {
    this.endTrack();
    if (this.tracks.length === MAX_TUNE_TRACKS) {
      throw new TuneMistake(`a tune has at most ${MAX_TUNE_TRACKS} tracks. Remove one.`);
    }
    const waveform = WAVEFORMS.get(name);
    if (waveform === undefined) {
      throw new TuneMistake(`"${name}" is not a waveform. ${suggestName(name, WAVEFORMS.keys())}`);
    }
    const track: Track = { ...DEFAULT_SETTINGS, waveform, notes: [] };
    for (let index = 0; index < words.length; index += 2) {
      const setting = words[index] as keyof Settings;
      if (!Object.hasOwn(HIGHEST, setting)) {
        const advice = suggestName(setting, Object.keys(HIGHEST));
        throw new TuneMistake(
          `"${setting}" is not a setting (notes go on the next line). ${advice}`,
        );
      }
      track[setting] = parseNumber(setting, words[index + 1] ?? "", 0, HIGHEST[setting]);
    }
    this.tracks.push(track);
    this.trackLine = this.line;
    this.lastSeconds = 60 / this.tempo;
    this.trackSeconds = 0;
  }

  private readWord(word: string): void {
    const notes = this.tracks.at(-1)?.notes;
    if (!notes) {
      throw new TuneMistake(`"${word}" is in no track. Put a line such as "track square" first.`);
    }
    if (word === "[") {
      this.openRepeats.push({ firstNote: notes.length, line: this.line });
    } else if (word.startsWith("]")) {
      this.closeRepeat(notes, Number(/\d+/.exec(word)?.[0]));
    } else {
      const note = parseNote(word, this.tempo, this.lastSeconds);
      this.lastSeconds = note.seconds;
      this.add(notes, note);
    }
  }

  private closeRepeat(notes: Note[], times: number): void {
    const repeat = this.openRepeats.pop();
    if (!repeat) throw new TuneMistake('this "]" has no "[". Add one, or remove it.');
    if (!(times >= 1)) throw new TuneMistake('a repeat needs a count from 1. Write, say, "]x2".');
    const end = notes.length;
    if (end === repeat.firstNote) throw new TuneMistake("this repeat is empty. Remove it.");
    for (let round = 1; round < times; round++) {
      for (let index = repeat.firstNote; index < end; index++) this.add(notes, notes[index]);
    }
  }

  private add(notes: Note[], note: Note): void {
    this.trackSeconds += note.seconds;
    if (++this.noteCount > MAX_NOTES || this.trackSeconds > MAX_SECONDS) {
      throw new TuneMistake(
        `a tune's limit is ${MAX_NOTES} notes and ${MAX_SECONDS} s. Shorten it.`,
      );
    }
    notes.push(note);
  }
}

function parseNumber(name: string, text: string, lowest: number, highest: number): number {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
  if (value >= lowest && value <= highest) return value;
  throw new TuneMistake(`${name} must be a number from ${lowest} to ${highest}, not "${text}".`);
}
