/** Keeps each channel's high bits, so that 12-bit art (#rgb) stays exact in 12-bit transfers. */
export function toRgb565(red: number, green: number, blue: number): number {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

/** Widens RGB565 pixels to opaque 8-bit RGBA by repeating each channel's high bits. */
export function toRgba(pixels: Uint16Array): Uint8Array<ArrayBuffer> {
  const rgba = new Uint8Array(pixels.length * 4);
  writeRgba(pixels, rgba);
  return rgba;
}

/** `toRgba` into a buffer of the caller's, such as an ImageData's. */
export function writeRgba(pixels: Uint16Array, rgba: Uint8Array | Uint8ClampedArray): void {
  for (let i = 0; i < pixels.length; i++) {
    const color = pixels[i];
    rgba[i * 4] = ((color >> 8) & 0xf8) | (color >> 13);
    rgba[i * 4 + 1] = ((color >> 3) & 0xfc) | ((color >> 9) & 3);
    rgba[i * 4 + 2] = ((color << 3) & 0xf8) | ((color >> 2) & 7);
    rgba[i * 4 + 3] = 255;
  }
}

/** The RGB565 colour that a panel shows for a 12-bit one. */
export function widenRgb444(color: number): number {
  return toRgb565((color >> 8) * 17, ((color >> 4) & 15) * 17, (color & 15) * 17);
}
