import { SAMPLE_RATE } from "../../../assembly/interface/sound";
import { type Input, inputAt, type InputChange, recordInput } from "../../runtime/input";
import type { Saves } from "../../runtime/save-store";
import type { Snapshot } from "../../runtime/snapshot";
import type { Session } from "../player/session";
import { TICK_SECONDS } from "../player/tick-clock";

interface Checkpoint {
  tick: number;
  game: Snapshot;
  displayList: Uint8Array | undefined;
  mixer: Uint8Array;
  saves: Saves;
}

const CHECKPOINT_TICKS: number = 30;
/** About four minutes of a game with one page of memory. */
const HISTORY_BYTES: number = 32 << 20;

/** A session's past. Any tick is reached by playing the input again from the checkpoint before it. */
export class Timeline {
  /** Ticks that have run. */
  now: number = 0;
  /** Above `now` after a rewind, until the game takes another course. */
  latest: number = 0;
  /** True while ticks run a second time, when they must leave the log and the storage alone. */
  isSeeking: boolean = false;
  readonly changes: InputChange[] = [];
  private readonly checkpoints: Checkpoint[] = [];

  constructor(
    private readonly session: Session,
    private readonly saves: Saves,
  ) {
    this.keepCheckpoint();
  }

  get earliest(): number {
    return this.checkpoints[0].tick;
  }

  /** Runs a new tick, in place of any that were rewound. A tick that fails is not counted. */
  advance(input: Input): void {
    const { changes, checkpoints, now } = this;
    while (changes.length > 0 && changes.at(-1)!.tick >= now) changes.pop();
    while (checkpoints.at(-1)!.tick > now) checkpoints.pop();
    recordInput(changes, now, input);
    this.session.update(input);
    this.latest = this.session.failure ? now : ++this.now;
    if (this.now - checkpoints.at(-1)!.tick >= CHECKPOINT_TICKS) this.keepCheckpoint();
  }

  /** Puts the game as it was after `tick` ticks, or as near as the history goes. */
  seek(tick: number): void {
    const { session, saves } = this;
    const target = Math.max(this.earliest, Math.min(tick, this.latest));
    const checkpoint = this.checkpoints.findLast((candidate) => candidate.tick <= target)!;
    session.machine.restore(checkpoint.game);
    session.machine.displayList = checkpoint.displayList;
    session.mixer.restore(checkpoint.mixer);
    session.failure = undefined;
    saves.clear();
    for (const [slot, data] of checkpoint.saves) saves.set(slot, data);

    this.isSeeking = true;
    for (this.now = checkpoint.tick; this.now < target; this.now++) {
      session.update(inputAt(this.changes, this.now));
      session.mixer.mix(Math.round(SAMPLE_RATE * TICK_SECONDS));
    }
    this.isSeeking = false;
  }

  private keepCheckpoint(): void {
    const { machine, mixer } = this.session;
    const game = machine.snapshot();
    this.checkpoints.push({
      tick: this.now,
      game,
      displayList: machine.displayList,
      mixer: mixer.snapshot(),
      saves: new Map(this.saves),
    });
    if (this.checkpoints.length * game.memory.length > HISTORY_BYTES) this.checkpoints.shift();
  }
}
