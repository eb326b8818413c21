import { LayerFlag } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import type { Frame, Picture } from "../model";
import { drawOver } from "../picture/composite";
import { copyPicture, hasAlpha, type Color } from "../picture/picture";
import { Refusal } from "../refusal";
import { playTogether } from "../timing";
import { drawPatches, forEachPatch, REPEAT_FLAGS, type FlatLayer, type Patch } from "./flat-layer";

/** Whether any pixel lets some, but not all, of what is beneath it through. */
export function isTranslucent(frames: Frame[]): boolean {
  return frames.some(({ picture }) => hasAlpha(picture, 1, 254));
}

export interface BackdropOptions {
  background?: Color;
  /** Whether to refuse a faded pixel that has nothing fixed beneath it. */
  strict: boolean;
  budget: WorkBudget;
}

/**
 * What always lies beneath a layer: the layers under it that move with it, as far as nothing else
 * comes between. The renderer does not blend, so translucent pixels are mixed with it here.
 */
export class Backdrop {
  private readonly layers: FlatLayer[] = [];
  private readonly background?: Color;
  /** Why a pixel may have nothing to mix with. */
  private readonly gap: string;
  private readonly mixes: Map<string, Frame[]> = new Map();
  private readonly numbers: Map<Frame[], number> = new Map();

  constructor(
    private readonly layer: FlatLayer,
    lower: FlatLayer[],
    private readonly options: BackdropOptions,
  ) {
    const isAbove = (each: FlatLayer): boolean => (each.flags & LayerFlag.AboveObjects) !== 0;
    const drawn = lower.filter(
      (each) => !(each.flags & LayerFlag.Hidden) && isAbove(each) === isAbove(layer),
    );
    const stranger = drawn.findLastIndex(
      (each) =>
        each.parallaxX !== layer.parallaxX ||
        each.parallaxY !== layer.parallaxY ||
        layer.flags & REPEAT_FLAGS,
    );
    this.layers = drawn.slice(stranger + 1);
    if (stranger >= 0) {
      this.gap = `layer "${drawn[stranger].name}" moves beneath it. Give both the same parallax`;
    } else if (isAbove(layer)) {
      this.gap = 'objects move beneath it. Remove its property "above"';
    } else {
      this.gap = "in places nothing lies beneath it. Give the map a background colour";
      this.background = options.background;
    }
  }

  /** An animation with its translucent pixels as they look at a place on the map. */
  mix(frames: Frame[], x: number, y: number): Frame[] {
    const { budget } = this.options;
    const area = { x, y, width: frames[0].picture.width, height: frames[0].picture.height };
    const patches: Patch[] = [];
    let key = `${this.numberOf(frames)}`;
    for (const layer of this.layers) {
      forEachPatch(layer, area, (under, left, top) => {
        budget.spendOnLookUp();
        patches.push({ frames: under, x: left, y: top });
        key += `;${this.numberOf(under)},${left - x},${top - y}`;
      });
    }
    let mixed = this.mixes.get(key);
    if (!mixed) {
      const beneath = drawPatches(patches, area, budget, this.background);
      mixed = playTogether([frames, beneath], ([upper, lower]) => this.mixPictures(upper, lower));
      this.mixes.set(key, mixed);
    }
    return mixed;
  }

  private mixPictures(upper: Picture, lower: Picture): Picture {
    this.options.budget.spend(upper.width * upper.height);
    const mixed = copyPicture(lower);
    drawOver(mixed, upper, { x: 0, y: 0 });
    for (let at = 3; at < mixed.rgba.length; at += 4) {
      if (upper.rgba[at] === 0) mixed.rgba[at] = 0;
    }
    if (this.layer.faded && this.options.strict && hasAlpha(mixed, 1, 254)) {
      throw new Refusal(
        `opacity is mixed in when the game is built, but ${this.gap}, or make the layer opaque.`,
      );
    }
    return mixed;
  }

  private numberOf(frames: Frame[]): number {
    if (!this.numbers.has(frames)) this.numbers.set(frames, this.numbers.size);
    return this.numbers.get(frames)!;
  }
}
