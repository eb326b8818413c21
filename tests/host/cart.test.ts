import { crc32 } from "node:zlib";
import { describe, expect, it } from "vitest";
import { CartHeader } from "../../assembly/interface/cart";
import { readCart, writeCart } from "../../host/cart/cart";
import { UserError } from "../../host/user-error";

const contents = {
  id: "my-game",
  title: "Café ★",
  memoryPages: 2,
  portrait: true,
  network: false,
  wasm: Uint8Array.of(1, 2, 3, 4, 5),
  pack: Uint8Array.of(6, 7, 8),
};

/** A cart that is changed and then given a right checksum again. */
function resealed(change: (view: DataView) => void) {
  const bytes = writeCart(contents);
  const view = new DataView(bytes.buffer);
  change(view);
  view.setUint32(bytes.length - 4, crc32(bytes.subarray(0, -4)), true);
  return bytes;
}

describe("a cart", () => {
  it("reads back as written, and ends in zlib's CRC", () => {
    const bytes = writeCart(contents);
    expect(readCart(bytes)).toEqual({ ...contents, crc: crc32(bytes.subarray(0, -4)) });
  });

  it("cuts a long title between characters", () => {
    expect(readCart(writeCart({ ...contents, title: "é".repeat(40) })).title).toBe("é".repeat(31));
  });

  it("is refused with any byte changed", () => {
    for (let index = 0; index < writeCart(contents).length; index++) {
      const bytes = writeCart(contents);
      bytes[index] ^= 1 << (index & 7);
      expect(() => readCart(bytes)).toThrow(UserError);
    }
  });

  it("is refused when cut at any length", () => {
    const bytes = writeCart(contents);
    for (let length = 0; length < bytes.length; length++) {
      expect(() => readCart(bytes.slice(0, length), "a.cart")).toThrow(/^a\.cart is (not|damaged)/);
    }
  });

  it.each([
    ["format version 9", CartHeader.Version, 9],
    ["outside the file", CartHeader.WasmSize, 0xffffffff],
    ["outside the file", CartHeader.AssetsOffset, 0],
    ["not aligned", CartHeader.AssetsOffset, CartHeader.Size + 1],
    ["no memory", CartHeader.MemoryPages, 0],
    ["not a plain name", CartHeader.Id, 0x2f2e2e],
  ])("is refused for its header: %s", (cause, offset, value) => {
    const bytes = resealed((view) => view.setUint32(offset, value, true));
    expect(() => readCart(bytes)).toThrow(cause);
  });
});
