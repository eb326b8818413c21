// The format of an SPI trace, and of all that the virtual board reports: a kind byte, a 32-bit
// little-endian length, and that many bytes.

const HEADER_BYTES = 5;

/** The kinds of record in an SPI trace. */
export const enum TraceKind {
  Command = 0,
  Data = 1,
  EndOfFrame = 2,
}

export interface BusRecord {
  kind: number;
  bytes: Buffer;
}

/** Cuts a stream into records. */
export async function* readRecords(stream: AsyncIterable<Buffer>): AsyncGenerator<BusRecord> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of stream) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= HEADER_BYTES && rest.length >= HEADER_BYTES + rest.readUInt32LE(1)) {
      const end = HEADER_BYTES + rest.readUInt32LE(1);
      yield { kind: rest[0], bytes: rest.subarray(HEADER_BYTES, end) };
      rest = rest.subarray(end);
    }
  }
}
