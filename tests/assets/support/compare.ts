import type { Picture } from "../../../host/assets/model";

/** What RGB565 may lose in red, green and blue. */
const ROUNDING = [7, 3, 7];
/** Editors round at each step of a blend, each in its own way. */
const BLEND_SLACK = 2;

/** Describes how a preview differs from a full-colour picture; "" when it matches. */
export function difference(actual: Picture, expected: Picture): string {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    return `${actual.width}×${actual.height}, not ${expected.width}×${expected.height}`;
  }
  const [got, want] = [actual.rgba, expected.rgba];
  let count = 0;
  let first = "";
  for (let at = 0; at < want.length; at += 4) {
    const isDrawn = want[at + 3] >= 128;
    let matches = got[at + 3] === (isDrawn ? 255 : 0);
    for (let channel = 0; isDrawn && channel < 3; channel++) {
      matches &&=
        Math.abs(got[at + channel] - want[at + channel]) <= ROUNDING[channel] + BLEND_SLACK;
    }
    if (matches || count++ > 0) continue;
    const place = `${(at / 4) % actual.width},${Math.floor(at / 4 / actual.width)}`;
    first = `${place} is ${got.subarray(at, at + 4)}, not ${want.subarray(at, at + 4)}`;
  }
  return count === 0 ? "" : `${count} pixels differ: ${first}`;
}
