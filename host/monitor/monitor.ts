import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { SERIAL_BAUD, SerialCommand } from "../../assembly/interface/serial";
import { restartBoard, sendBytes, type SerialDevice } from "../flash/serial-device";
import { fileError } from "../project/user-file";
import { formatInputFile } from "../runtime/input-file";
import { UserError } from "../user-error";
import { adviceOn, describeLine } from "./describe";
import { LineSplitter, parseLine, type BoardLine } from "./lines";
import { Recorder } from "./recorder";

export interface MonitorOptions {
  /** Restart the board, so that the log starts at boot. */
  restart: boolean;
  statistics: boolean;
  /** The input file to write. */
  record?: string;
  /** What the recording names as its board, in place of the id that the board reports. */
  board?: string;
  print(text: string): void;
}

const GREETING =
  "Listening. Arrows move, Z is A, X is B, Enter is Start, C is Select. Ctrl+C quits.";

/** The firmware listens for the request only while its panel starts, 120 ms at the least. */
const RECORD_REQUEST_MILLISECONDS = 25;

/** Shows what a board says, sends it keys, and records its input. */
export class Monitor {
  private readonly recorder?: Recorder;
  private readonly notices = new Set<string>();
  private sending: Promise<void> = Promise.resolve();
  private written?: string;

  constructor(
    private readonly device: SerialDevice,
    private readonly options: MonitorOptions,
  ) {
    if (options.record === undefined) return;
    checkWritable(options.record);
    this.recorder = new Recorder(options.board);
  }

  /** Queues a SerialCommand. A port that is gone is noticed by reading. */
  send(command: number): void {
    this.sending = this.sending
      .then(() => sendBytes(this.device, Uint8Array.of(command)))
      .catch(() => undefined);
  }

  /** Runs until `stop` is aborted. However it ends, the recording is kept. */
  async run(stop: AbortSignal): Promise<void> {
    await this.device.open({ baudRate: SERIAL_BAUD });
    this.options.print(GREETING);
    const reader = this.device.readable!.getReader();
    const cancel = (): void => void this.sending.then(() => reader.cancel()).catch(() => undefined);
    stop.addEventListener("abort", cancel);
    if (stop.aborted) cancel();
    const asking = setInterval(() => {
      if (this.recorder && !this.recorder.recording) this.send(SerialCommand.Record);
    }, RECORD_REQUEST_MILLISECONDS);
    try {
      if (this.options.restart) await restartBoard(this.device);
      const lines = new LineSplitter();
      for (;;) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        if (!value) break;
        for (const line of lines.push(value)) this.take(parseLine(line));
      }
    } finally {
      clearInterval(asking);
      await this.device.close().catch(() => undefined);
      this.finishRecording();
    }
    if (!stop.aborted) {
      throw new UserError("The board is gone. Check its cable, and start the monitor again.");
    }
  }

  private take(line: BoardLine): void {
    const text = describeLine(line);
    if (text !== undefined && (line.kind !== "statistics" || this.options.statistics)) {
      this.options.print(text);
    }
    this.notice(adviceOn(line));
    const { recorder } = this;
    if (!recorder) return;
    recorder.take(line);
    if (recorder.ended) this.notice("The board restarted. The recording ends there.");
    else if (recorder.recording) this.notice("Recording.");
    else if (line.kind === "statistics") this.notice("To start the recording, tap RESET.");
    // Kept up to date, in case the monitor is killed.
    if (line.kind === "statistics" || line.kind === "fault") this.writeRecording();
  }

  /** Said once: a board in a boot loop repeats itself many times a second. */
  private notice(text: string | undefined): void {
    if (text === undefined || this.notices.has(text)) return;
    this.notices.add(text);
    this.options.print(text);
  }

  private writeRecording(): void {
    const recording = this.recorder?.recording;
    if (!recording) return;
    const text = formatInputFile(recording);
    if (text !== this.written) writeFileAtomic.sync(this.options.record!, text);
    this.written = text;
  }

  private finishRecording(): void {
    const { recorder, options } = this;
    if (!recorder) return;
    if (!recorder.recording) return options.print("Nothing was recorded: no game started.");
    this.writeRecording();
    if (recorder.damaged) options.print("Some lines were lost, so a replay may differ.");
    const file = /[^\w./-]/.test(options.record!) ? `"${options.record}"` : options.record;
    options.print(`Replay it with: spritelet run --input ${file} --frames ${recorder.ticks}`);
  }
}

/** Before the play, so that none is wasted. */
function checkWritable(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory() || file === "") {
    throw fileError(file, "this is a folder. Name a file for the recording.");
  }
  accessSync(path.dirname(file), constants.W_OK);
}
