export interface LogLine {
  /** Counts up, so that a line keeps its identity as older ones are dropped. */
  number: number;
  text: string;
  /** Said by the simulator, not by the game. */
  isNote: boolean;
  /** How many times in a row. */
  times: number;
}

const KEPT_LINES: number = 200;
const MAX_LINE_LENGTH: number = 1000;
const NOTICE_MS: number = 5000;

/** What the game has logged, and what the simulator has to say. */
export class Log {
  readonly lines: LogLine[] = [];
  private lastNote = { text: "", until: 0 };

  /** The simulator's last note, while it is fresh. */
  get notice(): string {
    return performance.now() < this.lastNote.until ? this.lastNote.text : "";
  }

  add(line: string, isNote: boolean = false): void {
    const text = line.slice(0, MAX_LINE_LENGTH);
    const last = this.lines.at(-1);
    if (last?.text === text && last.isNote === isNote) last.times++;
    else this.lines.push({ number: (last?.number ?? 0) + 1, text, isNote, times: 1 });
    if (this.lines.length > KEPT_LINES) this.lines.shift();
  }

  note(text: string): void {
    this.add(text, true);
    this.lastNote = { text, until: performance.now() + NOTICE_MS };
  }
}
