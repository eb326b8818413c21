import { GameObject } from "../objects/game-object";
import { isPathClear, Side } from "./movement";

/** Steps a blocked body sideways, at its own speed, towards the nearest opening within `help`. */
export function nudgeRoundCorner(object: GameObject, blocked: Side, speed: f32, help: i32): void {
  const dx = (blocked & Side.Right ? 1 : 0) - (blocked & Side.Left ? 1 : 0);
  const dy = (blocked & Side.Bottom ? 1 : 0) - (blocked & Side.Top ? 1 : 0);
  for (let offset = -1; abs(offset) <= help; offset = offset < 0 ? -offset : -offset - 1) {
    if (!isPathClear(object, dy ? offset : 0, dx ? offset : 0, dx, dy)) continue;
    const length = min<f32>(<f32>abs(offset), max<f32>(1, nearest<f32>(speed)));
    const step = offset < 0 ? -length : length;
    object.move(dy ? step : 0, dx ? step : 0);
    return;
  }
}
