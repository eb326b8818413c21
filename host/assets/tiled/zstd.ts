import { Decompress } from "fzstd";
import { ByteReader } from "../byte-reader";
import { damaged, decoding, Refusal } from "../refusal";

const MAGIC: number = 0xfd2fb528;
const REPEATED_BYTE_BLOCK: number = 1;
const MAX_WINDOW_BYTES: number = 64 << 20;
/** The decoder moves its whole window after each block; this much takes about a second. */
const MAX_MOVED_BYTES: number = 2 ** 32;

/** Unpacks Zstandard data of at most `size` bytes. */
export function unpackZstd(packed: Buffer, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((block) => {
    if (length + block.length > size) throw damaged("compressed data holds too many cells");
    bytes.set(block, length);
    length += block.length;
  });
  const frame = firstFrame(packed);
  decoding(() => stream.push(frame, true));
  return bytes.subarray(0, length);
}

/** The decoder trusts the sizes in a frame, so they are checked first (RFC 8878, section 3.1.1). */
function firstFrame(packed: Buffer): Buffer {
  const reader = new ByteReader(packed);
  if (reader.u32() !== MAGIC) throw damaged("this is not Zstandard data");
  const flags = reader.u8();
  const isOneSegment = (flags & 0x20) !== 0;
  const descriptor = isOneSegment ? 0 : reader.u8();
  reader.skip([0, 1, 2, 4][flags & 3]);
  const sizeField = reader.bytes([isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6]);
  const window = isOneSegment
    ? sizeField.reduceRight((sum, byte) => sum * 256 + byte, 0)
    : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  for (let isLast = false, moved = 0; !isLast; moved += window) {
    if (window > MAX_WINDOW_BYTES || moved > MAX_MOVED_BYTES) {
      throw new Refusal(
        "its Zstandard data is too large to unpack. Save the map with zlib compression.",
      );
    }
    const header = reader.bytes(3).readUIntLE(0, 3);
    reader.skip(((header >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : header >> 3);
    isLast = (header & 1) !== 0;
  }
  if (flags & 4) reader.skip(4);
  return packed.subarray(0, packed.length - reader.left);
}
