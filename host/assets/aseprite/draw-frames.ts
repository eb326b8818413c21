import { inflateExactly } from "../inflate";
import { WorkBudget } from "../limits";
import type { Picture } from "../model";
import { drawOver } from "../picture/composite";
import { createPicture, crop } from "../picture/picture";
import { flip } from "../picture/transform";
import { damaged, Refusal } from "../refusal";
import type { TimedPicture } from "../timing";
import type { AsepriteDocument, Cel, DocumentFrame, Image, Layer } from "./document";

/** A blend mode's pixel takes this many times as long as a plain one. */
const BLEND_COST: number = 8;

/** Each frame with all its visible layers, as Aseprite exports it. */
export function drawFrames(document: AsepriteDocument): TimedPicture[] {
  const painter = new Painter(document);
  return document.frames.map((frame) => ({
    picture: painter.drawLayers(document.layers, frame),
    milliseconds: frame.milliseconds,
  }));
}

class Painter {
  private readonly budget: WorkBudget = new WorkBudget();
  private readonly unpacked: Map<Image, Buffer> = new Map();

  constructor(private readonly document: AsepriteDocument) {
    this.budget.spend(document.frames.length * document.width * document.height);
  }

  drawLayers(layers: Layer[], frame: DocumentFrame): Picture {
    const { width, height } = this.document;
    const canvas = createPicture(width, height);
    for (const layer of this.inDrawOrder(layers, frame)) {
      const cel = frame.cels.get(layer.index);
      const { opacity, blend } = layer;
      const draw = (picture: Picture, x: number, y: number): void => {
        if (blend) this.budget.spend(picture.width * picture.height * BLEND_COST);
        drawOver(canvas, picture, { x, y, opacity: opacity * (cel?.opacity ?? 1), blend });
      };
      if (layer.children) {
        this.budget.spend(width * height);
        draw(this.drawLayers(layer.children, frame), 0, 0);
      } else if (cel?.image.tileMasks) {
        this.drawTiles(cel, layer, frame, draw);
      } else if (cel && cel.image.width > 0 && cel.image.height > 0) {
        draw(this.toPicture(cel.image, layer, frame), cel.x, cel.y);
      }
    }
    return canvas;
  }

  /** A cel's z-index moves it up or down among the layers, hidden ones counted. */
  private inDrawOrder(layers: Layer[], frame: DocumentFrame): Layer[] {
    const ungroup = (layer: Layer): Layer[] =>
      !layer.visible ? [] : (layer.children?.flatMap(ungroup) ?? [layer]);
    const places = this.document.composesGroups
      ? layers.map((layer, place) => ({ layer, place })).filter(({ layer }) => layer.visible)
      : layers.flatMap(ungroup).map((layer) => ({ layer, place: layer.index }));
    const zOf = (layer: Layer): number => frame.cels.get(layer.index)?.zIndex ?? 0;
    places.sort(
      (a, b) =>
        Number(b.layer.background) - Number(a.layer.background) ||
        a.place + zOf(a.layer) - b.place - zOf(b.layer) ||
        zOf(a.layer) - zOf(b.layer),
    );
    return places.map(({ layer }) => layer);
  }

  private drawTiles(
    cel: Cel,
    layer: Layer,
    frame: DocumentFrame,
    draw: (picture: Picture, x: number, y: number) => void,
  ): void {
    const tileset = this.document.tilesets.get(layer.tileset ?? -1);
    if (!tileset) throw damaged("a tilemap has no tileset");
    if (!tileset.image) {
      throw new Refusal(
        "a tileset is kept in another file. Export a sprite sheet with JSON data, and use that.",
      );
    }
    const masks = cel.image.tileMasks!;
    const { width } = tileset.image;
    const height = tileset.tileHeight;
    const pixels = this.unpack(tileset.image, this.document.bytesPerPixel);
    const tileBytes = width * height * this.document.bytesPerPixel;
    const cells = this.unpack(cel.image, masks.bytes);
    const pictures = new Map<number, Picture>();
    this.budget.spend(cel.image.width * cel.image.height);
    for (let cell = 0; cell < cel.image.width * cel.image.height; cell++) {
      const tile = cells.readUIntLE(cell * masks.bytes, masks.bytes);
      const id = (tile & masks.id) >>> 0;
      if ((id === 0 && tileset.zeroIsEmpty) || id * tileBytes >= pixels.length) continue;
      if (!pictures.has(tile)) {
        const image = { width, height, data: pixels.subarray(id * tileBytes), compressed: false };
        const flips = {
          x: !!(tile & masks.x),
          y: !!(tile & masks.y),
          diagonal: !!(tile & masks.diagonal),
        };
        pictures.set(
          tile,
          crop(flip(this.toPicture(image, layer, frame), flips), { x: 0, y: 0, width, height }),
        );
      }
      this.budget.spend(width * height);
      draw(
        pictures.get(tile)!,
        cel.x + (cell % cel.image.width) * width,
        cel.y + Math.floor(cell / cel.image.width) * height,
      );
    }
  }

  private unpack(image: Image, bytesEach: number): Buffer {
    const count = image.width * image.height;
    if (!image.compressed) {
      if (image.data.length < count * bytesEach) throw damaged("a cel has too few pixels");
      return image.data;
    }
    if (!this.unpacked.has(image)) {
      this.budget.spend(count);
      this.unpacked.set(image, inflateExactly(image.data, count * bytesEach));
    }
    return this.unpacked.get(image)!;
  }

  private toPicture(image: Image, layer: Layer, { palette }: DocumentFrame): Picture {
    const { bytesPerPixel, transparentIndex } = this.document;
    const picture = createPicture(image.width, image.height);
    const { rgba } = picture;
    this.budget.spend(image.width * image.height);
    const pixels = this.unpack(image, bytesPerPixel);
    if (bytesPerPixel === 4) rgba.set(pixels.subarray(0, rgba.length));
    for (
      let from = 0, to = 0;
      bytesPerPixel < 4 && to < rgba.length;
      from += bytesPerPixel, to += 4
    ) {
      const value = pixels[from];
      if (bytesPerPixel === 2) {
        rgba[to] = rgba[to + 1] = rgba[to + 2] = value;
        rgba[to + 3] = pixels[from + 1];
      } else if (palette[value] && (value !== transparentIndex || layer.background)) {
        for (let channel = 0; channel < 4; channel++) rgba[to + channel] = palette[value][channel];
      }
    }
    return picture;
  }
}
