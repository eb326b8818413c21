import { inflateExactly } from "../inflate";
import type { Rectangle } from "../picture/picture";
import { damaged } from "../refusal";
import type { TiledLayer } from "./schema";
import { unpackZstd } from "./zstd";

/** A rectangle of cells, each a global tile id with its flip bits. */
export interface Chunk extends Rectangle {
  gids: Uint32Array;
}

export type PackedChunk = Rectangle & { data: string | unknown[] };

/** The pieces of a tile layer, not yet unpacked. */
export function packedChunksOf(
  layer: TiledLayer,
  map: { width: number; height: number; infinite: boolean },
): PackedChunk[] {
  if (layer.chunks) return layer.chunks;
  const { data = "", width = map.width, height = map.height } = layer;
  const isEmpty = typeof data === "string" ? data.trim() === "" : data.length === 0;
  return map.infinite && isEmpty ? [] : [{ x: 0, y: 0, width, height, data }];
}

export function unpackChunk(
  { data, ...area }: PackedChunk,
  compression: TiledLayer["compression"],
): Chunk {
  const count = area.width * area.height;
  const gids =
    typeof data === "string" ? fromBase64(data, compression, count * 4) : fromNumbers(data);
  if (gids.length !== count)
    throw damaged(`${gids.length} cells where ${area.width}×${area.height} should be`);
  return { ...area, gids };
}

function fromNumbers(numbers: unknown[]): Uint32Array {
  const gids = new Uint32Array(numbers.length);
  for (let at = 0; at < gids.length; at++) {
    const number = numbers[at];
    if (typeof number !== "number" || number >>> 0 !== number)
      throw damaged(`cell ${at} is not a tile number`);
    gids[at] = number;
  }
  return gids;
}

function fromBase64(
  text: string,
  compression: TiledLayer["compression"],
  size: number,
): Uint32Array {
  const packed = Buffer.from(text, "base64");
  const unpack = compression === "zstd" ? unpackZstd : inflateExactly;
  const bytes = compression === "" ? packed : unpack(packed, size);
  return new Uint32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
}
