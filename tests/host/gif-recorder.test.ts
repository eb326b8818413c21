import { GifReader } from "omggif";
import { expect, it } from "vitest";
import { toRgba } from "../../host/display/color";
import { GifRecorder } from "../../host/runtime/gif-recorder";

function record(frames: Uint16Array[]) {
  const recorder = new GifRecorder(32, 16);
  for (const pixels of frames) recorder.add(pixels);
  return new GifReader(recorder.finish());
}

const picture = (color: (index: number) => number) =>
  Uint16Array.from({ length: 512 }, (_, index) => color(index));

it("shows each picture in its exact colours for as long as it stayed", () => {
  const first = picture((index) => (index % 255) * 251);
  const second = first.map((color, index) => (index < 100 ? 0xf800 : color));
  const gif = record([...Array(60).fill(first), ...Array(30).fill(second)]);
  expect(gif.numFrames()).toBe(2);
  const shown = new Uint8Array(4 * 512);
  [first, second].forEach((pixels, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, shown);
    expect(shown).toEqual(toRgba(pixels));
    expect(gif.frameInfo(frame).delay).toBe([100, 50][frame]);
  });
});

it("comes close to a picture with too many colours", () => {
  const pixels = picture((index) => index);
  const shown = new Uint8Array(4 * 512);
  record([pixels]).decodeAndBlitFrameRGBA(0, shown);
  const errors = toRgba(pixels).map((value, index) => Math.abs(value - shown[index]));
  expect(Math.max(...errors)).toBeLessThan(16);
});
