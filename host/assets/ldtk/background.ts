import { LayerFlag } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import type { SourceLayer } from "../map/source-map";
import type { Picture } from "../model";
import { project } from "../picture/transform";
import { still } from "../timing";
import type { LdtkLevel } from "./schema";

/** A level's background picture, fitted or repeated as the level asks. */
export function backgroundLayer(
  level: LdtkLevel,
  picture: Picture,
  budget: WorkBudget,
): SourceLayer {
  const layer = {
    name: "background",
    kind: "image",
    offsetX: 0,
    offsetY: 0,
    parallaxX: 1,
    parallaxY: 1,
    faded: false,
  } as const;
  if (level.bgPos === "Repeat") {
    const x = Math.round((level.pxWid - picture.width) * level.bgPivotX);
    const y = Math.round((level.pxHei - picture.height) * level.bgPivotY);
    const flags = LayerFlag.RepeatX | LayerFlag.RepeatY;
    return { ...layer, flags, paint: (brush) => brush({ frames: still(picture) }, x, y) };
  }
  const { topLeftPx = [0, 0], scale = [1, 1], cropRect = [0, 0] } = level.__bgPos ?? {};
  const box = {
    x: -cropRect[0] * scale[0],
    y: -cropRect[1] * scale[1],
    width: picture.width * scale[0],
    height: picture.height * scale[1],
  };
  // The crop only cuts off what lies outside the level.
  const placement = { pivotX: topLeftPx[0], pivotY: topLeftPx[1], degrees: 0, box };
  const [x, y] = topLeftPx.map((start) => Math.max(0, Math.round(start)));
  const width = Math.min(level.pxWid - x, Math.ceil(box.x + box.width));
  const height = Math.min(level.pxHei - y, Math.ceil(box.y + box.height));
  return {
    ...layer,
    flags: 0,
    paint: (brush) => {
      budget.spend(width * height);
      brush({ frames: still(project(picture, placement, { x, y, width, height })) }, x, y);
    },
  };
}
