import { PLAYER_BUTTON_BITS } from "../../../assembly/interface/game";
import { MAX_PLAYERS } from "../../../assembly/interface/network";
import type { Board } from "../../boards/schema";
import { screenOf } from "../../boards/screen";
import type { Impairment } from "../../network/lossy-link";
import { Controls } from "../input/controls";
import type { Failure } from "../player/failure-card";
import { Build } from "../workbench/build";
import type { ServerMessage } from "../workbench/messages";
import { Table } from "./table";

const PAD_MASK = (1 << PLAYER_BUTTON_BITS) - 1;
const OFFLINE: Failure = {
  title: "This game has no network play",
  problems: [{ message: "Add a Multiplayer with Game.addManager, as docs/multiplayer.md shows." }],
};

/** The state of the players' page, and what the user can do to it. */
export class PlayersState {
  /** The keyboard and gamepads. The first pad goes to the chosen player, the second to the next. */
  readonly keys: Controls = new Controls();
  readonly impairment: Impairment = { delayMilliseconds: 0, loss: 0 };
  chosen: number = 0;
  board?: Board;
  build?: Build;
  table?: Table;
  failure?: Failure;
  private count: number = 2;
  /** One start follows another, so that the last one wins. */
  private starting: Promise<void> = Promise.resolve();

  constructor(
    private readonly query: URLSearchParams,
    private readonly onChange: () => void,
  ) {}

  receive(message: ServerMessage): void {
    if (message.kind === "boards") {
      const find = (wanted: string | null): Board | undefined =>
        message.boards.find(({ id }) => id === wanted);
      this.board = find(this.query.get("board")) ?? find(message.first);
    } else if (message.kind === "draft") {
      this.build = new Build(message);
      this.restart();
    } else if (message.kind === "failed") {
      this.inTurn(async () => void (this.failure = message.failure));
    }
  }

  restart(): void {
    this.inTurn(async () => {
      const { build, board } = this;
      if (!build || !board) return;
      const { cart } = build.files;
      this.table = undefined;
      this.failure = cart.network ? undefined : OFFLINE;
      if (this.failure) return;
      const table = await Table.start(build, screenOf(board, cart.portrait), this.impairment);
      while (table.seats.length < this.count) await table.addPlayer();
      this.table = table;
    });
  }

  /** The new player joins the match as it stands. */
  addPlayer(): void {
    this.inTurn(async () => {
      if (!this.table || this.count === MAX_PLAYERS) return;
      this.count++;
      await this.table.addPlayer();
    });
  }

  /** Gives a player the keyboard and the speaker. */
  choose(index: number): void {
    if (index < this.count) this.chosen = index;
    this.onChange();
  }

  /** Which of the keyboard's pads a player has; from 2 on, none. */
  padOf(index: number): number {
    return (index - this.chosen + this.count) % this.count;
  }

  /** A network with delay also reorders, and one with loss also duplicates. */
  impair(change: Impairment): void {
    const { delayMilliseconds = 0, loss = 0 } = Object.assign(this.impairment, change);
    Object.assign(this.impairment, {
      jitterMilliseconds: delayMilliseconds * 0.4,
      duplication: loss / 2,
    });
    this.onChange();
  }

  /** Pulls a player's cable out, or puts it back. */
  toggleLine(index: number): void {
    const { line } = this.table!.seats[index];
    line.isCut = !line.isCut;
    this.onChange();
  }

  advance(seconds: number): void {
    const { table, chosen } = this;
    if (!table || this.failure) return;
    const { buttons } = this.keys.take();
    table.seats.forEach(({ player }, index) => {
      const pad = this.padOf(index);
      player.controls.hold(
        "keys",
        pad < 2 ? (buttons >> (pad * PLAYER_BUTTON_BITS)) & PAD_MASK : 0,
      );
      player.speaker.muted = index !== chosen;
    });
    table.advance(seconds);
    if (!table.failure) return;
    this.failure = this.build!.explain(table.failure);
    this.onChange();
  }

  private inTurn(job: () => Promise<void>): void {
    this.starting = this.starting
      .then(job)
      .catch((error: Error) => void (this.failure = this.build?.explain(error)))
      .then(this.onChange);
  }
}
