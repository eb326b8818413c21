// The serial loader of an ESP32's ROM, after Espressif's "Serial Protocol" page. It cannot execute
// the stub that a client uploads, so from then on it answers as that page says a stub does.

import { createHash } from "node:crypto";
import { constants, inflateSync } from "node:zlib";
import type { ChipId } from "../../../host/boards/chips";
import { ChipRegisters, SIMULATED_CHIPS } from "./chip-registers";
import type { NorFlash } from "./nor-flash";

export const enum Op {
  FlashBegin = 0x02,
  FlashData = 0x03,
  FlashEnd = 0x04,
  MemoryBegin = 0x05,
  MemoryEnd = 0x06,
  MemoryData = 0x07,
  Sync = 0x08,
  WriteRegister = 0x09,
  ReadRegister = 0x0a,
  SpiSetParameters = 0x0b,
  SpiAttach = 0x0d,
  ChangeBaud = 0x0f,
  DeflateBegin = 0x10,
  DeflateData = 0x11,
  DeflateEnd = 0x12,
  Md5 = 0x13,
  SecurityInfo = 0x14,
  ReadFlash = 0xd2,
}

/** Error codes: the ROM's, then the stub's. */
const ERRORS = { unknown: [0x05, 0xff], checksum: [0x07, 0xc1], invalid: [0x05, 0xc3] };
const SYNC = Buffer.from([7, 7, 0x12, 0x20, ...Array(32).fill(0x55)]);
const SECTOR = 0x1000;

export interface ChipSetup {
  chip: ChipId;
  flash: NorFlash;
  encrypted?: boolean;
  /** The flash chip does not answer. */
  deadFlash?: boolean;
}

interface Download {
  data: Op;
  address: number;
  size: number;
  blocks: Buffer[];
  written: number;
}

class Refusal extends Error {
  constructor(readonly kind: keyof typeof ERRORS) {
    super(kind);
  }
}

export class SerialLoader {
  /** Undefined until a client sets it: the ROM measures the speed of SYNC. */
  baud?: number;
  private stub = false;
  private attached = false;
  private download?: Download;
  private readonly loaded: [number, number][] = [];
  private readonly registers: ChipRegisters;

  constructor(private readonly setup: ChipSetup) {
    const jedecId = setup.deadFlash
      ? 0xffffff
      : 0x40ef | (Math.log2(setup.flash.bytes.length) << 16);
    this.registers = new ChipRegisters(setup.chip, jedecId, setup.encrypted ?? false);
  }

  /** The packets that answer one packet. */
  answer(packet: Buffer): Buffer[] {
    // Shorter ones acknowledge the data of a read.
    if (packet.length < 8 || packet[0] !== 0) return [];
    const op = packet[1];
    try {
      if (packet.readUInt16LE(2) !== packet.length - 8) throw new Refusal("invalid");
      return this.perform(op, packet.subarray(8), packet[4]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const code = ERRORS[error.kind][Number(this.stub)];
      // The ROM turns down an unknown command as it would a failed SYNC: eight times.
      if (error.kind === "unknown" && !this.stub)
        return Array(8).fill(this.reply(Op.Sync, 0, [], code));
      return [this.reply(op, 0, [], code)];
    }
  }

  private perform(op: Op, body: Buffer, checksum: number): Buffer[] {
    const word = (index: number): number => body.readUInt32LE(index * 4);
    const { chip, flash, encrypted } = this.setup;
    switch (op) {
      case Op.Sync:
        if (!body.equals(SYNC)) throw new Refusal("invalid");
        return Array(8).fill(this.reply(op, this.stub ? 0 : 0x20120707));
      case Op.ReadRegister:
        return [this.reply(op, this.registers.read(word(0)))];
      case Op.WriteRegister:
        for (let at = 0; at < body.length / 4; at += 4) {
          this.registers.write(word(at), word(at + 1), word(at + 2));
        }
        break;
      case Op.SecurityInfo: {
        if (chip === "esp32") throw new Refusal("unknown");
        const info = Buffer.alloc(20);
        info[4] = encrypted ? 1 : 0;
        info.writeUInt32LE(SIMULATED_CHIPS[chip].imageId, 12);
        return [this.reply(op, 0, info)];
      }
      case Op.SpiAttach:
        this.attached = true;
        break;
      case Op.ChangeBaud:
        this.baud = word(0);
        break;
      case Op.MemoryBegin:
        this.download = this.begin(Op.MemoryData, word(3), word(0));
        break;
      case Op.FlashBegin:
      case Op.DeflateBegin: {
        // A fifth word asks for encryption. Stubs take it or leave it.
        const lengths = this.stub ? [16, 20] : [chip === "esp32" ? 16 : 20];
        if (!lengths.includes(body.length) || word(3) % SECTOR !== 0) throw new Refusal("invalid");
        this.flashArea(word(3), word(0));
        this.download = this.begin(op + 1, word(3), word(0));
        flash.erase(word(3), word(0));
        break;
      }
      case Op.MemoryData:
      case Op.FlashData:
      case Op.DeflateData:
        this.takeBlock(op, body, checksum);
        break;
      case Op.MemoryEnd: {
        if (word(0) !== 0) break;
        if (!this.loaded.some(([start, end]) => word(1) >= start && word(1) < end)) {
          throw new Refusal("invalid");
        }
        const reply = this.reply(op);
        this.stub = this.attached = true;
        return [reply, Buffer.from("OHAI")];
      }
      case Op.Md5: {
        const digest = md5(this.flashArea(word(0), word(1)));
        return [this.reply(op, 0, this.stub ? digest : Buffer.from(digest.toString("hex")))];
      }
      case Op.ReadFlash: {
        if (!this.stub) throw new Refusal("unknown");
        const area = this.flashArea(word(0), word(1));
        const pieces = Array.from({ length: Math.ceil(area.length / word(2)) }, (_, index) =>
          area.subarray(index * word(2), (index + 1) * word(2)),
        );
        return [this.reply(op), ...pieces, md5(area)];
      }
      case Op.FlashEnd:
      case Op.DeflateEnd:
      case Op.SpiSetParameters:
        break;
      default:
        throw new Refusal("unknown");
    }
    return [this.reply(op)];
  }

  private begin(data: Op, address: number, size: number): Download {
    return { data, address, size, blocks: [], written: 0 };
  }

  private takeBlock(op: Op, body: Buffer, checksum: number): void {
    const { download } = this;
    const block = body.subarray(16);
    if (download?.data !== op || body.readUInt32LE(0) !== block.length)
      throw new Refusal("invalid");
    if (body.readUInt32LE(4) !== download.blocks.length) throw new Refusal("invalid");
    if (block.reduce((sum, byte) => sum ^ byte, 0xef) !== checksum) throw new Refusal("checksum");
    download.blocks.push(block);
    const received = Buffer.concat(download.blocks);
    const { address, size, written } = download;
    if (op === Op.MemoryData) return void this.loaded.push([address, address + received.length]);
    const finishFlush = constants.Z_SYNC_FLUSH;
    const plain = op === Op.DeflateData ? inflateSync(received, { finishFlush }) : received;
    this.setup.flash.program(address + written, plain.subarray(written, size));
    download.written = Math.min(plain.length, size);
  }

  private flashArea(address: number, length: number): Buffer {
    const { bytes } = this.setup.flash;
    if (!this.attached || address + length > bytes.length) throw new Refusal("invalid");
    return bytes.subarray(address, address + length);
  }

  private reply(op: number, value = 0, data: Iterable<number> = [], error = 0): Buffer {
    const body = [...data, error ? 1 : 0, error, ...(this.stub ? [] : [0, 0])];
    const packet = Buffer.from([1, op, body.length, 0, 0, 0, 0, 0, ...body]);
    packet.writeUInt32LE(value, 4);
    return packet;
  }
}

function md5(bytes: Uint8Array): Buffer {
  return createHash("md5").update(bytes).digest();
}
