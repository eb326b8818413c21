import { Found } from "../collision/found";
import { Screen } from "../graphics/screen";
import { Input } from "../input/input";
import { Pad } from "../input/pad";
import { TICKS_PER_SECOND } from "../interface/game";
import { ObjectFlag } from "../objects/object-body";
import { NEVER } from "../objects/object-picture";
import { Features } from "../support/features";
import { Level } from "./level";
import { objectAt } from "./object-list";

export const TICK_SECONDS: f32 = <f32>1 / <f32>TICKS_PER_SECOND;

export function updateObjects(level: Level): void {
  const results = Found._stack;
  const player = Input.player1;
  const kept = results.length + level._awake.length;
  const start = level._awake.snapshot();
  let end = start + (level._awake.length << 2);
  if (Features.activeMargin && level._activeMargin >= 0) end = keepActive(level, start, end);
  if (start == end) return;
  let slot = start;
  do {
    const object = objectAt(slot);
    results.length = kept;
    if (object._is(ObjectFlag.Awake)) {
      let pad: Pad = player;
      const driver = Features.pawns ? object._driver : null;
      if (driver) {
        driver.poll();
        pad = driver;
      }
      object.handleInput(pad);
    }
    if (object._is(ObjectFlag.Awake)) object.update(TICK_SECONDS);
  } while ((slot += 4) < end);
}

export function endAnimations(level: Level): void {
  const start = level._oneShots.snapshot();
  const end = start + (level._oneShots.length << 2);
  for (let slot = start; slot < end; slot += 4) {
    const object = objectAt(slot);
    if (!object.alive || (object.playingOnce && !object._animate())) continue;
    level._oneShots.include(object, false);
    if (!object.playingOnce) continue;
    object._flags ^= ObjectFlag.PlaysOnce | ObjectFlag.FrameHeld;
    object._frameEnd = NEVER;
    object.onAnimationEnd();
  }
}

/** Moves the objects near the screen to the front of a snapshot, and returns where they end. */
function keepActive(level: Level, start: usize, end: usize): usize {
  const margin = level._activeMargin;
  const left = level.camera.x - margin;
  const top = level.camera.y - margin;
  const right = left + Screen.width + margin * 2;
  const bottom = top + Screen.height + margin * 2;
  let kept = start;
  for (let slot = start; slot < end; slot += 4) {
    const object = objectAt(slot);
    if (object._left >= right || object.bodyRight <= left) continue;
    if (object._top >= bottom || object.bodyBottom <= top) continue;
    store<usize>(kept, changetype<usize>(object));
    kept += 4;
  }
  return kept;
}
