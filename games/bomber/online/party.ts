import { Button, Connection, Game, Multiplayer, Pawn, RemoteController } from "spritelet";
import { Bot } from "../bots/bot";
import { Cat } from "../objects/cat";
import { Play, SLOTS } from "../scenes/play";

/** Network play. A seat is a slot, and a bot minds the cat of whoever is not there. */
export class Party extends Multiplayer {
  constructor() {
    super("lobby", SLOTS);
  }

  /** Whether this is a server or one of its clients. */
  static get online(): bool {
    return Game.manager<Party>().connection != Connection.Offline;
  }

  onJoin(player: RemoteController): void {
    const play = <Play | null>Game.findScene("play");
    if (play) play.seat(player.seat, player);
  }

  onLeave(player: RemoteController): void {
    const pawn = player.pawn;
    if (pawn) pawn.setController(new Bot());
  }

  /** The whole garden is in view, so the camera stays where it is. */
  onPawn(_pawn: Pawn): void {}

  allows(player: RemoteController, button: Button): bool {
    const pawn = player.pawn;
    return button != Button.A || !pawn || !pawn.alive || (<Cat>pawn).bombs > 0;
  }
}
