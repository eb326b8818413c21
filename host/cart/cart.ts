import CRC32 from "crc-32";
import {
  CART_ID_BYTES,
  CART_MAGIC,
  CART_TITLE_BYTES,
  CART_VERSION,
  CartFlag,
  CartHeader,
} from "../../assembly/interface/cart";
import { FLASH_SECTOR_BYTES } from "../../assembly/interface/flash";
import { UserError } from "../user-error";

/** What a cart is made of. */
export interface CartContents {
  id: string;
  title: string;
  memoryPages: number;
  portrait: boolean;
  network: boolean;
  wasm: Uint8Array;
  pack: Uint8Array;
}

/** A cart that has been read and checked. */
export interface Cart extends CartContents {
  crc: number;
}

const CRC_BYTES = 4;

/** Lays out a cart file. A title that is too long is cut between characters. */
export function writeCart(contents: CartContents): Uint8Array {
  const { id, title, memoryPages, portrait, network, wasm, pack } = contents;
  // So that most changes to the code leave the assets' flash sectors as they are.
  const packOffset = alignUp(CartHeader.Size + wasm.length, FLASH_SECTOR_BYTES);
  const crcOffset = alignUp(packOffset + pack.length, 4);
  const bytes = new Uint8Array(crcOffset + CRC_BYTES);
  const view = new DataView(bytes.buffer);
  const flags = (portrait ? CartFlag.Portrait : 0) | (network ? CartFlag.Network : 0);
  view.setUint32(CartHeader.Magic, CART_MAGIC, true);
  view.setUint16(CartHeader.Version, CART_VERSION, true);
  view.setUint16(CartHeader.Flags, flags, true);
  view.setUint32(CartHeader.TotalSize, bytes.length, true);
  view.setUint32(CartHeader.WasmOffset, CartHeader.Size, true);
  view.setUint32(CartHeader.WasmSize, wasm.length, true);
  view.setUint32(CartHeader.AssetsOffset, packOffset, true);
  view.setUint32(CartHeader.AssetsSize, pack.length, true);
  view.setUint16(CartHeader.MemoryPages, memoryPages, true);
  writeText(bytes, CartHeader.Id, CART_ID_BYTES, id);
  writeText(bytes, CartHeader.Title, CART_TITLE_BYTES, title);
  bytes.set(wasm, CartHeader.Size);
  bytes.set(pack, packOffset);
  view.setInt32(crcOffset, CRC32.buf(bytes.subarray(0, crcOffset)), true);
  return bytes;
}

/** Checks a cart file and returns views into it. `name` is what messages call the file. */
export function readCart(bytes: Uint8Array, name: string = "The cart"): Cart {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (offset: number): number => view.getUint16(offset, true);
  const u32 = (offset: number): number => view.getUint32(offset, true);
  const damaged = (cause: string): UserError =>
    new UserError(`${name} is damaged: ${cause}. Build or copy it again.`);

  if (bytes.length < 4 || u32(CartHeader.Magic) !== CART_MAGIC) {
    throw new UserError(`${name} is not a Spritelet cart. Make one with "spritelet build".`);
  }
  const crcOffset = bytes.length - CRC_BYTES;
  if (crcOffset < CartHeader.Size) throw damaged("it ends inside its header");
  if (u16(CartHeader.Version) !== CART_VERSION) {
    throw new UserError(
      `${name} has format version ${u16(CartHeader.Version)}, and this Spritelet reads version ${CART_VERSION}. Build it again.`,
    );
  }
  if (u32(CartHeader.TotalSize) !== bytes.length) {
    throw damaged(`it has ${bytes.length} bytes and should have ${u32(CartHeader.TotalSize)}`);
  }
  const crc = u32(crcOffset);
  if (CRC32.buf(bytes.subarray(0, crcOffset)) >>> 0 !== crc) throw damaged("its checksum is wrong");

  const part = (offset: number, size: number): Uint8Array => {
    if (offset < CartHeader.Size || offset + size > crcOffset) {
      throw damaged("a part lies outside the file");
    }
    return bytes.subarray(offset, offset + size);
  };
  const id = readText(bytes, CartHeader.Id, CART_ID_BYTES);
  // The id names a folder of saves, so it must not be able to name any other.
  if (!/^[\w-]+$/.test(id)) throw damaged("its game id is not a plain name");
  if (u32(CartHeader.AssetsOffset) % 4 !== 0) throw damaged("its assets are not aligned");
  if (u16(CartHeader.MemoryPages) === 0) throw damaged("it asks for no memory");
  return {
    id,
    title: readText(bytes, CartHeader.Title, CART_TITLE_BYTES),
    memoryPages: u16(CartHeader.MemoryPages),
    portrait: (u16(CartHeader.Flags) & CartFlag.Portrait) !== 0,
    network: (u16(CartHeader.Flags) & CartFlag.Network) !== 0,
    wasm: part(u32(CartHeader.WasmOffset), u32(CartHeader.WasmSize)),
    pack: part(u32(CartHeader.AssetsOffset), u32(CartHeader.AssetsSize)),
    crc,
  };
}

function alignUp(offset: number, unit: number): number {
  return Math.ceil(offset / unit) * unit;
}

/** Keeps the field's last byte zero, for readers in C. */
function writeText(bytes: Uint8Array, offset: number, size: number, text: string): void {
  new TextEncoder().encodeInto(text, bytes.subarray(offset, offset + size - 1));
}

function readText(bytes: Uint8Array, offset: number, size: number): string {
  return new TextDecoder().decode(bytes.subarray(offset, offset + size)).split("\0")[0];
}
