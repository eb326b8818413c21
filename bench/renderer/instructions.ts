import { runOnRv32 } from "../rv32/run-rv32";
import { buildTrustedModule } from "../rv32/trusted-module";
import type { Scene } from "./scene";

/** What one frame cost the renderer, built as the firmware builds it, on rv32imac. */
export interface FrameCounts {
  /** All of `submit` and of every `nextStep`. */
  instructions: number;
  /** The part that no transfer hides: checking, planning and painting the first band. */
  beforePixels: number;
  /** The pack's 32-byte cache lines that were read, each once. 0 unless `flash` was asked for. */
  flashBytes: number;
  pixelBytes: number;
  /** Of the pixel bytes in the order sent: sum × 31 + byte, modulo 2^32. */
  checksum: number;
}

export interface CountOptions {
  /** Draws every frame whole, in place of what changed. */
  fullRedraws?: boolean;
  /** Also counts flash reads, in a second and much slower run. */
  flash?: boolean;
}

/** Counts every frame of a scene. The first is always a full redraw. */
export async function countRenderer(
  { screen, pack, lists }: Scene,
  { fullRedraws = false, flash = false }: CountOptions = {},
): Promise<FrameCounts[]> {
  const words = (...values: (number | boolean)[]): Uint8Array =>
    new Uint8Array(Uint32Array.from(values, Number).buffer);
  const { width, height, scrollAxis, twelveBit, clockHz } = screen;
  const input = Buffer.concat([
    words(width, height, scrollAxis, twelveBit, clockHz, fullRedraws, lists.length, pack.length),
    pack,
    ...lists.flatMap((list) => [words(list.length), list]),
  ]);
  const counted = await runOnRv32(await buildRenderer(), input);
  const watched = flash ? await runOnRv32(await buildRenderer("-DCHECK_ARENAS"), input) : counted;
  return counted.map(([instructions, beforePixels, , pixelBytes, checksum], frame) => {
    return { instructions, beforePixels, flashBytes: watched[frame][2], pixelBytes, checksum };
  });
}

function buildRenderer(...flags: string[]): Promise<Uint8Array> {
  return buildTrustedModule("renderer", "-Wl,--wrap=arena_check", ...flags);
}
