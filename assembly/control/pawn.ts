import { Sprite } from "../assets/sprite";
import { Pad } from "../input/pad";
import { Actor } from "../objects/actor";
import { Driver } from "../objects/driver";
import { DataStream } from "../saves/data-stream";
import { link, Use } from "../support/features";
import { Controller } from "./controller";

class PawnDriver extends Driver {
  controller: Controller | null = null;

  poll(): void {
    const controller = this.controller;
    this._advance(controller ? controller.think(changetype<Pawn>(controller._pawn)) : 0);
  }
}

/** An actor whose `handleInput` gets the buttons of the controller that it owns. */
export class Pawn extends Actor {
  constructor(classID: i32, sprite: Sprite | null = null) {
    super(classID, sprite);
    link(Use.pawns);
    this._driver = new PawnDriver();
  }

  /** The buttons that its controller holds. */
  get pad(): Pad {
    return changetype<Pad>(this._driver);
  }

  /** What drives it. Without one it holds no buttons. */
  get controller(): Controller | null {
    return changetype<PawnDriver>(this._driver).controller;
  }

  /**
   * Takes a controller, or none, and sets the last one free. Returns false, and changes nothing,
   * if that controller possesses another pawn that has not been removed.
   */
  setController(controller: Controller | null): bool {
    const holder = controller ? controller._pawn : null;
    if (holder == this) return true;
    if (holder && (holder.alive || !holder._level)) return false;
    if (holder) holder.setController(null);
    const previous = this.controller;
    if (previous) previous._pawn = null;
    if (controller) controller._pawn = this;
    changetype<PawnDriver>(this._driver).controller = controller;
    return true;
  }

  /** @internal */
  _syncState(stream: DataStream): void {
    super._syncState(stream);
    const pad = this.pad;
    pad.buttons = stream._sync(pad.buttons) & 255;
    // How long they are held would change in every update, and move the data that follows.
    for (let held = stream._isImage ? 0 : pad.buttons; held; held &= held - 1) {
      unchecked((pad._ticks[ctz(held)] = stream._sync(pad._ticks[ctz(held)])));
    }
  }
}
