import { clamp } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { isPathClear, Side } from "./movement";

/** Steps a blocked body sideways, at its own speed, if lining up with the tiles would free it. */
export function nudgeRoundCorner(object: GameObject, blocked: Side, speed: f32, help: i32): void {
  const horizontal = (blocked & (Side.Left | Side.Right)) != 0;
  const ahead = blocked & (Side.Right | Side.Bottom) ? 1 : -1;
  const terrain = object._home()._terrain;
  const tile = horizontal ? terrain.tileHeight : terrain.tileWidth;
  const forward = tile - ((horizontal ? object._top : object._left) % tile);
  const backward = ~(((horizontal ? object.bodyBottom : object.bodyRight) - 1) % tile);
  const across = i32(horizontal);
  const down = across ^ 1;
  let offset = forward + backward < 0 ? forward : backward;
  for (let tries = 0; tries < 2; tries++) {
    if (
      abs(offset) <= help &&
      isPathClear(object, down * offset, across * offset, across * ahead, down * ahead)
    ) {
      const longest = max<f32>(1, nearest<f32>(speed));
      const step = clamp<f32>(<f32>offset, -longest, longest);
      object.move(<f32>down * step, <f32>across * step);
      return;
    }
    offset = forward + backward - offset;
  }
}
