import { Sprite } from "../assets/sprite";
import { TileType } from "../terrain/tile-type";
import { Actor, Response } from "./actor";

/**
 * A one-way solid that moves by its velocity and carries what stands on it. It turns back at walls
 * and at the map's edge.
 */
export class MovingPlatform extends Actor {
  constructor(classID: i32, sprite: Sprite | null = null) {
    super(classID, sprite);
    this.solid = this.oneWay = true;
    this.passable = ~TileType.Wall;
    this.response = Response.Bounce;
  }

  update(dt: f32): void {
    const left = this._left;
    const top = this._top;
    super.update(dt);
    const dx = this._left - left;
    const dy = this._top - top;
    if (!dx && !dy) return;
    // On the way up it also picks up whatever it has risen into.
    const reach = max(0, -dy);
    const riders = this.level.inRectangle(left, top - reach - 1, this._bodyWidth, reach + 1);
    for (let index = 0; index < riders.length; index++) {
      const rider = riders[index];
      if (rider.bodyBottom > top || rider.asleep || rider.passable & TileType.Solids) continue;
      rider.move(<f32>dx, <f32>(this._top - rider.bodyBottom));
    }
  }
}
