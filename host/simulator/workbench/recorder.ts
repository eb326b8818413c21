import { formatInputFile, parseInputFile } from "../../runtime/input-file";
import { UserError } from "../../user-error";
import { download, GifCapture, saveScreenshot } from "./capture";
import { Replay } from "./replay";
import type { Workbench } from "./workbench";

const MAX_INPUT_FILE_BYTES: number = 16 << 20;

/** Records input and GIFs, takes screenshots, and starts replays. */
export class Recorder {
  isRecordingInput: boolean = false;
  private gif?: GifCapture;

  constructor(private readonly workbench: Workbench) {}

  get isRecordingGif(): boolean {
    return this.gif !== undefined;
  }

  /** An input file plays from boot, so starting one restarts the game. */
  async toggleInput(): Promise<void> {
    const { workbench } = this;
    if (this.isRecordingInput) return this.finishInput();
    await workbench.restart();
    this.isRecordingInput = workbench.run !== undefined;
    workbench.log.note("Recording input from the start");
  }

  toggleGif(): void {
    const { run } = this.workbench;
    if (this.gif) this.finishGif();
    else if (run) this.gif = new GifCapture(run);
  }

  async screenshot(): Promise<void> {
    const { run } = this.workbench;
    if (run) await saveScreenshot(run, this.fileName(`-${run.timeline.now}.png`));
  }

  async replay(file: File): Promise<void> {
    const { workbench } = this;
    try {
      if (file.size > MAX_INPUT_FILE_BYTES) {
        throw new UserError(`${file.name} is over the limit of 16 MiB. Choose an input file.`);
      }
      const recording = parseInputFile(await file.text(), file.name);
      // A recording may name a board's file, whose name is the board's id.
      const id = recording.board?.replace(/^.*[\\/]|\.json$/g, "").toLowerCase();
      const board = id ? workbench.findBoard(id) : workbench.board;
      if (!board) {
        throw new UserError(
          `${file.name} names the board "${recording.board}", which is not in the list. Start "spritelet dev" with --board and that board's file.`,
        );
      }
      workbench.chooseBoard(board);
      await workbench.restart(new Replay(recording));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      workbench.log.note(error.message);
    }
  }

  afterTick(): void {
    const { run, player, log } = this.workbench;
    this.gif?.addFrame();
    if (this.gif?.isFull) this.finishGif();
    const replay = run?.options.replay;
    if (replay && replay.frames === run.timeline.now) {
      player.paused = true;
      log.note(replay.summary);
    }
  }

  /** Saves whatever is being recorded, as its run is about to end. */
  finish(): void {
    this.finishInput();
    this.finishGif();
  }

  private finishInput(): void {
    const { run } = this.workbench;
    if (!this.isRecordingInput || !run) return;
    this.isRecordingInput = false;
    download(this.fileName("-input.txt"), formatInputFile(run.recording));
  }

  private finishGif(): void {
    this.gif?.save(this.fileName(".gif"));
    this.gif = undefined;
  }

  private fileName(ending: string): string {
    return this.workbench.run?.options.files.cart.id + ending;
  }
}
