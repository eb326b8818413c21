import type { Screen } from "../../display/screen";
import { type Line, LocalNetwork } from "../../network/local-network";
import type { Impairment } from "../../network/lossy-link";
import { NO_INPUT } from "../../runtime/input";
import type { MachineOptions } from "../../runtime/machine";
import { Player } from "../player/player";
import { Session } from "../player/session";
import { TICK_SECONDS, TickClock } from "../player/tick-clock";
import type { Build } from "../workbench/build";

/** One client, and its line to the server. */
export interface Seat {
  player: Player;
  session: Session;
  line: Line;
}

/** A server and its players, all in this page. */
export class Table {
  readonly seats: Seat[] = [];
  private readonly clock = new TickClock();

  private constructor(
    private readonly build: Build,
    private readonly options: MachineOptions & { screen: Screen },
    private readonly network: LocalNetwork,
    private readonly server: Session,
  ) {}

  /** Starts the server alone. Changes to `impairment` take effect at once. */
  static async start(build: Build, screen: Screen, impairment: Impairment): Promise<Table> {
    const network = new LocalNetwork(impairment);
    const options = { screen, debug: build.draft.debug };
    const onLog = (line: string): void => console.log(`Server: ${line}`);
    const server = await Session.start(build.files, { ...options, network: network.gate, onLog });
    return new Table(build, options, network, server);
  }

  /** The first fault, of the server or of a player. */
  get failure(): Error | undefined {
    return (
      this.server.failure ?? this.seats.find(({ session }) => session.failure)?.session.failure
    );
  }

  async addPlayer(): Promise<void> {
    const line = this.network.connect();
    const session = await Session.start(this.build.files, { ...this.options, network: line.link });
    const player = new Player();
    player.game = session;
    this.seats.push({ player, session, line });
  }

  /** Lets time pass, for all alike. */
  advance(seconds: number): void {
    if (this.failure) return;
    this.clock.pass(seconds, () => {
      this.network.advance();
      this.server.update(NO_INPUT);
      for (const { player } of this.seats) player.advance(TICK_SECONDS);
      return TICK_SECONDS;
    });
  }
}
