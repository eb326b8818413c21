const END = 0xc0;
const ESCAPE = 0xdb;

export function slipFrame(packet: Uint8Array): Buffer {
  const escaped = [...packet].flatMap((byte) =>
    byte === END ? [ESCAPE, 0xdc] : byte === ESCAPE ? [ESCAPE, 0xdd] : [byte],
  );
  return Buffer.from([END, ...escaped, END]);
}

/** Finds SLIP packets in a stream. Bytes between packets are dropped. */
export class SlipReader {
  private packet?: number[];
  private escaped = false;

  *push(bytes: Uint8Array): Iterable<Buffer> {
    for (const byte of bytes) {
      if (byte === END) {
        const { packet } = this;
        this.packet = packet?.length ? undefined : [];
        if (packet?.length) yield Buffer.from(packet);
      } else if (this.escaped) this.packet?.push(byte === 0xdc ? END : ESCAPE);
      else if (byte !== ESCAPE) this.packet?.push(byte);
      this.escaped = byte === ESCAPE;
    }
  }
}
