import { createHash } from "node:crypto";
import { BOARD_VERSION } from "../../../assembly/interface/board";
import { CART_VERSION } from "../../../assembly/interface/cart";
import { APP_OFFSET, PARTITION_TABLE_OFFSET } from "../../../assembly/interface/flash";
import type { ChipId } from "../../../host/boards/chips";
import { writeCart, type CartContents } from "../../../host/cart/cart";
import { PARTITIONS, type Partition } from "../../../host/flash/partition-table";
import { SIMULATED_CHIPS } from "./chip-registers";

/** Bytes that do not compress, the same for the same seed. */
export function noise(length: number, seed: string): Buffer {
  return createHash("shake128", { outputLength: length }).update(seed).digest();
}

/** A well-formed cart that nothing can run. */
export function sampleCart(seed: string, changes: Partial<CartContents> = {}): Uint8Array {
  const parts = { wasm: noise(6000, seed), pack: noise(40000, `${seed} art`) };
  const settings = { memoryPages: 1, portrait: false, network: false };
  return writeCart({ id: "sample", title: "Sample", ...settings, ...parts, ...changes });
}

interface FirmwareChanges {
  seed?: string;
  variant?: string;
  version?: string;
  project?: string;
  partitions?: Partition[];
  codeBytes?: number;
}

/** A file with the layout of a merged ESP-IDF firmware, and noise for its code. */
export function sampleFirmware(chip: ChipId, changes: FirmwareChanges = {}): Buffer {
  const { seed = "firmware", variant = "fast", project = "spritelet", codeBytes = 50000 } = changes;
  const description = Buffer.alloc(256);
  description.writeUInt32LE(0xabcd5432);
  description.write(changes.version ?? `${CART_VERSION}.${BOARD_VERSION}-${variant}`, 16);
  description.write(project, 48);
  const app = image(chip, [description, noise(codeBytes, seed)]);
  const file = Buffer.alloc(APP_OFFSET + app.length, 0xff);
  file.set(image(chip, [noise(6000, `${seed} bootloader`)]), chip === "esp32" ? 0x1000 : 0);
  file.set(partitionTable(changes.partitions ?? PARTITIONS), PARTITION_TABLE_OFFSET);
  file.set(app, APP_OFFSET);
  return file;
}

/** After Espressif's "Firmware Image Format" page. */
function image(chip: ChipId, segments: Buffer[]): Buffer {
  const header = Buffer.alloc(24);
  header.set([0xe9, segments.length, 2, 0x20]);
  header.writeUInt16LE(SIMULATED_CHIPS[chip].imageId, 12);
  header[23] = 1;
  const body = Buffer.concat([
    header,
    ...segments.flatMap((data, index) => [words(0x3f400020 + index * 0xcd0000, data.length), data]),
  ]);
  const checksum = Buffer.concat(segments).reduce((sum, byte) => sum ^ byte, 0xef);
  const padded = Buffer.concat([body, Buffer.alloc(15 - (body.length % 16)), Buffer.of(checksum)]);
  return Buffer.concat([padded, createHash("sha256").update(padded).digest()]);
}

function partitionTable(partitions: Partition[]): Buffer {
  const rows = Buffer.concat(
    partitions.map(({ name, type, subtype, offset, size }) =>
      Buffer.concat(
        [Buffer.of(0xaa, 0x50, type, subtype), words(offset, size), Buffer.from(name)],
        32,
      ),
    ),
  );
  const digest = createHash("md5").update(rows).digest();
  return Buffer.concat([rows, Buffer.of(0xeb, 0xeb), Buffer.alloc(14, 0xff), digest]);
}

function words(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}
