import { Pawn } from "../control/pawn";
import { Game } from "../game/game";
import { Loop } from "../game/loop";
import { Manager } from "../game/manager";
import { Screen } from "../graphics/screen";
import { Align, Text } from "../graphics/text";
import { Fault } from "../interface/faults";
import { Button, NetworkRole, Setup } from "../interface/game";
import { MAX_PLAYERS } from "../interface/network";
import { raise } from "../support/fault";
import { link, Use } from "../support/features";
import { setupField } from "../support/setup";
import { Hud, Theme } from "../ui/theme";
import { Client } from "./client";
import { Endpoint } from "./endpoint";
import { Connection, describe } from "./protocol";
import { RemoteController } from "./remote-controller";
import { Server } from "./server";

/**
 * Makes a game playable over the network: extend it, and add it with `Game.addManager`. The server
 * alone runs the rules. A client shows the server's scene, and runs only its own pawn ahead.
 */
export class Multiplayer extends Manager {
  private readonly endpoint: Endpoint;

  /** A server starts in the scene `lobby`, and has up to eight seats. */
  constructor(
    private readonly lobby: string,
    seats: i32 = 8,
  ) {
    super();
    this.endpoint = new Endpoint();
    link(Use.network);
    if (<u32>(seats - 1) >= <u32>MAX_PLAYERS)
      raise(Fault.BadArgument, seats, 0, "A number of seats");
    const role = load<i32>(setupField(Setup.Role));
    if (role == NetworkRole.Server) this.endpoint = new Server(this, seats);
    if (role == NetworkRole.Client) this.endpoint = new Client(this);
  }

  /** Whether it plays offline, serves, or how it stands with its server. */
  get connection(): Connection {
    return this.endpoint.connection;
  }

  /** How many players are connected. */
  get playerCount(): i32 {
    return popcnt(this.endpoint.occupied);
  }

  /** On a client: the player's own seat, from 0. Elsewhere -1. */
  get ownSeat(): i32 {
    return this.endpoint.ownSeat;
  }

  /** Whether a player is in a seat. Clients know this too. */
  isOccupied(seat: i32): bool {
    return <u32>seat < <u32>MAX_PLAYERS && ((this.endpoint.occupied >> seat) & 1) != 0;
  }

  /** On the server: the player in a seat. */
  player(seat: i32): RemoteController | null {
    if (this.connection != Connection.Serving || !this.isOccupied(seat)) return null;
    return changetype<Server>(this.endpoint).player(seat);
  }

  /** On a client: gives up its seat at once, where closing the game takes five seconds. */
  leave(): void {
    this.endpoint.leave();
  }

  /** On the server: a player has joined or rejoined, at any time. Give them a pawn, now or later. */
  onJoin(_player: RemoteController): void {}

  /** On the server: a player has left or timed out. Their pawn stays, and holds no buttons. */
  onLeave(_player: RemoteController): void {}

  /** On the server, each tick for each button that a player holds: may they, now? */
  allows(_player: RemoteController, _button: Button): bool {
    return true;
  }

  /** On a client: this is the player's own pawn from now on. The camera follows it. */
  onPawn(pawn: Pawn): void {
    pawn.level.camera.follow(pawn);
  }

  /** Says why a client is not playing. Override it for your own words and look. */
  draw(): void {
    const connection = this.connection;
    if (connection < Connection.Joining || connection == Connection.Joined) return;
    const x = Screen.width >> 1;
    const y = Screen.height >> 1;
    Hud.panel(x - 90, y - 13, 180, 26);
    Text.draw(describe(connection), x, y - 6, Theme.text, Align.Center);
  }

  /** If you override this or `shutDown`, call the original too. */
  init(): void {
    Loop.headless = this.connection == Connection.Serving;
    if (Loop.headless) Game.goTo(this.lobby);
  }

  /** If you override this, call the original first: it may collect garbage. */
  update(_dt: f32): void {
    this.endpoint.update();
  }

  shutDown(): void {
    this.leave();
  }
}
