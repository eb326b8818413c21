import { GameObject } from "../objects/game-object";
import { isPathClear, Side } from "./movement";

/** Steps a blocked body sideways, at its own speed, if lining up with the tiles would free it. */
export function nudgeRoundCorner(object: GameObject, blocked: Side, speed: f32, help: i32): void {
  const dx = (blocked & Side.Right ? 1 : 0) - (blocked & Side.Left ? 1 : 0);
  const dy = (blocked & Side.Bottom ? 1 : 0) - (blocked & Side.Top ? 1 : 0);
  const terrain = object.level.terrain;
  const tile = dx ? terrain.tileHeight : terrain.tileWidth;
  const forward = tile - ((dx ? object._top : object._left) % tile);
  const backward = -1 - (((dx ? object.bodyBottom : object.bodyRight) - 1) % tile);
  let offset = forward + backward < 0 ? forward : backward;
  for (let tries = 0; tries < 2; tries++, offset = forward + backward - offset) {
    if (abs(offset) > help || !isPathClear(object, dy * dy * offset, dx * dx * offset, dx, dy))
      continue;
    const length = min<f32>(<f32>abs(offset), max<f32>(1, nearest<f32>(speed)));
    const step = offset < 0 ? -length : length;
    object.move(dy ? step : 0, dx ? step : 0);
    return;
  }
}
