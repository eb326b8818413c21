import { ScrollAxis } from "../../assembly/interface/renderer";
import type { AssetSet, FontAsset } from "../../host/assets/model";
import { compileTrustedModule } from "../../host/compile/trusted-module";
import { Display, type Screen } from "../../host/display/display";
import { encodePack } from "../../host/pack/encode-pack";

/** The renderer with its assertions: an access outside its proper region traps. */
export const checkedRenderer = await compileTrustedModule("renderer", "checked");

export function screenOf(width: number, height: number, more: Partial<Screen> = {}): Screen {
  return { width, height, scrollAxis: ScrollAxis.None, twelveBit: false, clockHz: 40e6, ...more };
}

/** "L" is a 2×3 letter; anything else is a dot. */
export const tinyFont: FontAsset = {
  kind: "font",
  lineHeight: 3,
  glyphs: new Map([
    [
      0x4c,
      {
        advance: 3,
        width: 2,
        height: 3,
        offsetX: 0,
        offsetY: 0,
        bits: Uint8Array.of(128, 128, 192),
      },
    ],
  ]),
  missing: { advance: 2, width: 1, height: 1, offsetX: 0, offsetY: 2, bits: Uint8Array.of(128) },
};

export function assetSet(parts: Partial<AssetSet> = {}): AssetSet {
  return { defaultFont: tinyFont, tiles: [], assets: [], ...parts };
}

export function displayOf(screen: Screen, set = assetSet()) {
  return Display.create(checkedRenderer, screen, encodePack(set));
}

/** Where two pictures first differ, in words; or nothing. */
export function firstDifference(actual: Uint16Array, expected: Uint16Array, width: number) {
  const at = actual.findIndex((color, i) => color !== expected[i]);
  if (at < 0) return undefined;
  return `${actual[at]} in place of ${expected[at]} at ${at % width},${Math.floor(at / width)}`;
}

/** Set SPRITELET_ROUNDS to run the seeded tests that many times longer. */
export const ROUNDS = Number(process.env.SPRITELET_ROUNDS ?? 1);
