import { resolveReference } from "../../project/user-file";
import type { Picture } from "../model";
import { applyColorKey, parseColor } from "../picture/color";
import { loadPicture } from "../sprite/load-artwork";
import type { MapContext } from "./source-map";

/** Reads the pictures that a map refers to, each once. */
export class Images {
  private readonly pictures: Map<string, Picture> = new Map();

  constructor(private readonly context: MapContext) {}

  get(referrer: string, reference: string, colorKey?: string): Picture {
    const key = JSON.stringify([referrer, reference, colorKey]);
    if (!this.pictures.has(key)) {
      const picture = loadPicture(resolveReference(referrer, reference), this.context.sources);
      this.context.budget.spend(picture.width * picture.height);
      this.pictures.set(key, colorKey ? applyColorKey(picture, parseColor(colorKey)) : picture);
    }
    return this.pictures.get(key)!;
  }
}
