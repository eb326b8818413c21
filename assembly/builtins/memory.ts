// What lets the build make a cart smaller.

/** Allocates an object whose fields are all zero already, so that its constructors need not say so. */
export function allocateZeroed(size: usize, id: i32): usize {
  const object = __new(size, id);
  memory.fill(object, 0, size);
  return object;
}

/**
 * Writes the game's static data to `target`. Each byte of the packed form stands for 16-bit units:
 * 1 to 127 for itself, 128 + n for n + 1 zeros, and 0 for the unit in the next two bytes.
 */
export function unpackData(start: usize, end: usize, target: usize): void {
  for (; start < end; start++, target += 2) {
    const code: u32 = load<u8>(start);
    if (code >= 128) {
      target += (code - 128) << 1;
    } else if (code) {
      store<u8>(target, code);
    } else {
      store<u8>(target, load<u8>(++start));
      store<u8>(target, load<u8>(++start), 1);
    }
  }
}
