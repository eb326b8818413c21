import { Decompress } from "fzstd";
import { inflateExactly } from "../inflate";
import type { Rectangle } from "../picture/picture";
import { damaged, decoding } from "../refusal";
import type { TiledLayer } from "./schema";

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
  let bytes: Uint8Array = Buffer.from(text, "base64");
  if (compression === "zstd") bytes = unpackZstd(bytes, size);
  else if (compression !== "") bytes = inflateExactly(bytes, size);
  return new Uint32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
}

function unpackZstd(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((block) => {
    if (length + block.length > size) throw damaged("compressed data holds too many cells");
    bytes.set(block, length);
    length += block.length;
  });
  decoding(() => stream.push(packed, true));
  return bytes.subarray(0, length);
}
