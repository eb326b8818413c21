import { describe, expect, test } from "vitest";
import {
  BOARD_OFFSET,
  CART_BYTES,
  CART_OFFSET,
  SAVES_BYTES,
  SAVES_OFFSET,
  WIFI_BYTES,
  WIFI_OFFSET,
} from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { encodeBoard } from "../../host/boards/encode";
import { readFirmware } from "../../host/flash/firmware-file";
import { flashBoard, type FlashJob, type FlashProgress } from "../../host/flash/flasher";
import { encodeNetwork } from "../../host/flash/network";
import { NorFlash } from "./support/nor-flash";
import { noise, sampleCart, sampleFirmware } from "./support/samples";
import { Op } from "./support/serial-loader";
import { SimulatedBoard } from "./support/simulated-board";

const cyd = await loadBoard("cyd");
const cart = sampleCart("one");
const firmware = readFirmware(sampleFirmware("esp32"), cyd, "sample");
const job: FlashJob = { board: cyd, cart, firmware, baud: 115200 };
const network = { wifiName: "Café", password: "open sesame", server: "pc.lan:7777", room: "ABCD" };

function holds(device: SimulatedBoard, address: number, bytes: Uint8Array): boolean {
  return device.flash.bytes.subarray(address, address + bytes.length).equals(bytes);
}

async function flashed(first: Partial<FlashJob> = {}): Promise<SimulatedBoard> {
  const device = new SimulatedBoard("esp32");
  await flashBoard(device, { ...job, ...first });
  device.flash.steps.length = 0;
  return device;
}

describe.concurrent("a flash", () => {
  test.each(["cyd", "lilka-v2", "esp32-2424s012", "esp32-c6-lcd-1.47"])(
    "puts firmware, board and cart on %s, and starts it",
    async (id) => {
      const board = await loadBoard(id);
      const file = sampleFirmware(board.chip);
      const device = new SimulatedBoard(board.chip, {
        flash: new NorFlash(board.flashMegabytes << 20),
      });
      const progress: FlashProgress[] = [];
      const { summary, bytesWritten } = await flashBoard(device, {
        board,
        cart,
        firmware: readFirmware(file, board, "sample"),
        onProgress: (step) => progress.push(step),
      });
      expect(holds(device, 0, file)).toBe(true);
      expect(holds(device, BOARD_OFFSET, encodeBoard(board))).toBe(true);
      expect(holds(device, CART_OFFSET, cart)).toBe(true);
      expect(summary).toMatch(/the firmware, the board description, and the game/);
      const done = progress.map((step) => step.done);
      expect(done).toEqual(done.toSorted((a, b) => a - b));
      expect(progress.at(-1)).toMatchObject({ done: bytesWritten, total: bytesWritten });
      expect(device).toMatchObject({ boots: 1, isOpen: false });
    },
  );

  test("writes nothing when nothing changed", async () => {
    const device = await flashed();
    expect((await flashBoard(device, job)).summary).toMatch(/Nothing was written/);
    expect(device.flash.steps).toEqual([]);
  });

  test("writes only the changed pieces of a large cart", async () => {
    const pack = noise(300_000, "art");
    const device = await flashed({ cart: sampleCart("one", { pack }) });
    pack[100_000] ^= 1;
    const changed = sampleCart("one", { pack });
    const { bytesWritten } = await flashBoard(device, { ...job, cart: changed });
    expect(holds(device, CART_OFFSET, changed)).toBe(true);
    // The piece with the change, the one with the CRC, and the first sector twice.
    expect(bytesWritten).toBeLessThanOrEqual(40 * 1024);
    expect(device.flash.steps.every(({ address }) => address >= CART_OFFSET)).toBe(true);
  });

  test("keeps the saves through a new game and a new firmware", async () => {
    const device = await flashed();
    const saves = noise(SAVES_BYTES, "saves");
    device.flash.bytes.set(saves, SAVES_OFFSET);
    // Padded to the whole flash, as `merge-bin` can make it.
    const padded = Buffer.alloc(4 << 20, 0xff);
    padded.set(sampleFirmware("esp32", { seed: "newer" }));
    const newer = readFirmware(padded, cyd, "sample");
    await flashBoard(device, { ...job, cart: sampleCart("two"), firmware: newer });
    expect(holds(device, 0, padded.subarray(0, 0x20000))).toBe(true);
    expect(holds(device, SAVES_OFFSET, saves)).toBe(true);
  });

  test("keeps the Wi-Fi settings until told to erase them", async () => {
    const device = await flashed({ network });
    await flashBoard(device, { ...job, cart: sampleCart("two") });
    expect(holds(device, WIFI_OFFSET, encodeNetwork(network))).toBe(true);
    expect(device.flash.bytes.lastIndexOf(network.password)).toBeLessThan(WIFI_OFFSET + WIFI_BYTES);
    await flashBoard(device, { ...job, network: null });
    expect(device.flash.bytes.includes(network.password)).toBe(false);
  });

  test("uses the board's firmware when it can run the game", async () => {
    const device = await flashed();
    const other = sampleCart("two");
    await flashBoard(device, { ...job, cart: other, firmware: undefined });
    expect(holds(device, CART_OFFSET, other)).toBe(true);
    const online = sampleCart("three", { network: true });
    await flashBoard(device, { ...job, cart: online, firmware: undefined, network: undefined });
    expect(holds(device, CART_OFFSET, online)).toBe(true);
    await expect(
      flashBoard(device, { ...job, cart: online, firmware: undefined, network }),
    ).rejects.toThrow(/"fast" firmware cannot run this game.*spritelet-esp32-\w+-wifi\.bin/);
  });

  test("falls back to the ROM's speed when the bridge cannot go faster", async () => {
    const device = new SimulatedBoard("esp32");
    device.highestBaud = 115200;
    await flashBoard(device, { ...job, baud: 921600 });
    expect(holds(device, CART_OFFSET, cart)).toBe(true);
  });

  test("waits for a stub that is slow to start", async () => {
    const device = new SimulatedBoard("esp32");
    const receive = device.receive.bind(device);
    device.receive = (bytes) =>
      bytes[2] === Op.MemoryEnd ? void setTimeout(receive, 400, bytes) : receive(bytes);
    await flashBoard(device, job);
    expect(holds(device, CART_OFFSET, cart)).toBe(true);
  });

  test("notices data that does not read back, and leaves no cart", async () => {
    const device = new SimulatedBoard("esp32");
    device.flash.wornAt = CART_OFFSET + cart.findIndex((byte, at) => at > 9000 && byte & 1);
    await expect(flashBoard(device, job)).rejects.toThrow(/game did not read back as written/);
    expect(device.flash.bytes[CART_OFFSET]).toBe(0xff);
  });
});

describe.concurrent("nothing is written", () => {
  const deaf = Object.assign(new SimulatedBoard("esp32"), { deaf: true });
  const classic = () => new SimulatedBoard("esp32");
  const cases: [string, SimulatedBoard, Partial<FlashJob>, RegExp][] = [
    [
      "to another chip",
      new SimulatedBoard("esp32c3"),
      {},
      /has an ESP32-C3, but "cyd" has an ESP32\./,
    ],
    [
      "to a small flash",
      new SimulatedBoard("esp32", { flash: new NorFlash(2 << 20) }),
      {},
      /has 2MB of flash/,
    ],
    ["to a dead flash", new SimulatedBoard("esp32", { deadFlash: true }), {}, /its flash does not/],
    [
      "to an encrypted flash",
      new SimulatedBoard("esp32", { encrypted: true }),
      {},
      /flash encryption/,
    ],
    ["without an answer", deaf, {}, /does not answer\. Hold its BOOT button/],
    [
      "without any firmware",
      classic(),
      { firmware: undefined },
      /spritelet-esp32-fast\.bin.*install ESP-IDF 5\.5/,
    ],
    ["of a damaged cart", classic(), { cart: cart.subarray(0, 9000) }, /damaged/],
    [
      "of a cart past the flash",
      classic(),
      { cart: sampleCart("big", { pack: new Uint8Array(CART_BYTES) }) },
      /KiB of flash/,
    ],
    [
      "of a cart past the RAM",
      classic(),
      { cart: sampleCart("big", { memoryPages: 9 }) },
      /KiB of RAM/,
    ],
    [
      "of a firmware without Wi-Fi for a network game",
      classic(),
      { cart: sampleCart("net", { network: true }), network },
      /"fast" firmware cannot run/,
    ],
  ];

  test.each(cases)("%s", async (_name, device, changes, message) => {
    await expect(flashBoard(device, { ...job, ...changes })).rejects.toThrow(message);
    expect(device.flash.steps).toEqual([]);
    expect(device.isOpen).toBe(false);
  });

  test("to an encrypted flash of a newer chip", async () => {
    const device = new SimulatedBoard("esp32c3", { encrypted: true });
    const board = await loadBoard("esp32-2424s012");
    await expect(flashBoard(device, { board, cart })).rejects.toThrow(/flash encryption/);
  });
});
