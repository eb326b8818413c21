import { expect, test } from "vitest";
import {
  BOARD_OFFSET,
  CART_OFFSET,
  SAVES_BYTES,
  SAVES_OFFSET,
} from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { readCart, writeCart } from "../../host/cart/cart";
import { digest } from "../../host/compile/cache";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { readFirmware } from "../../host/flash/firmware-file";
import { flashBoard, type FlashJob } from "../../host/flash/flasher";
import { NorFlash, type FlashStep } from "./support/nor-flash";
import { noise, sampleCart, sampleFirmware } from "./support/samples";
import { SimulatedBoard } from "./support/simulated-board";
import { buildWalker } from "./support/walker";

const cyd = await loadBoard("cyd");
const firmware = (seed: string) =>
  readFirmware(sampleFirmware("esp32", { seed, codeBytes: 20000 }), cyd, seed);
const network = (room: string) => ({ wifiName: "Home", password: "", server: "pc:7777", room });
const OLD = { board: cyd, firmware: firmware("old"), network: network("OLD"), baud: 115200 };
const NEW = {
  ...{ board: { ...cyd, id: "renamed" }, firmware: firmware("new") },
  ...{ network: network("NEW"), baud: 115200 },
};

function copyOf(bytes: Buffer): NorFlash {
  const flash = new NorFlash(bytes.length);
  flash.bytes.set(bytes);
  return flash;
}

/** Flashes one job over another, on a board with saves. */
async function update(first: FlashJob, second: FlashJob) {
  const device = new SimulatedBoard("esp32");
  device.flash.bytes.set(noise(SAVES_BYTES, "saves"), SAVES_OFFSET);
  await flashBoard(device, first);
  const before = Buffer.from(device.flash.bytes);
  device.flash.steps.length = device.blocks = 0;
  await flashBoard(device, second);
  return { before, after: device.flash.bytes, steps: device.flash.steps, blocks: device.blocks };
}

/** The flash at the start, and after each sector erase and page write. */
function* everyCut(before: Buffer, steps: FlashStep[]): Iterable<Buffer> {
  const flash = copyOf(before);
  yield flash.bytes;
  for (const step of steps) {
    flash.apply(step);
    yield flash.bytes;
  }
}

function accepted(check: () => unknown): boolean {
  try {
    return Boolean(check());
  } catch {
    return false;
  }
}

test("after a cut at any page, a cart is whole only in the old state or the new one", async () => {
  const carts = [sampleCart("old"), sampleCart("new")];
  const { before, after, steps } = await update(
    { ...OLD, cart: carts[0] },
    { ...NEW, cart: carts[1] },
  );
  const states: string[] = [];
  for (const bytes of everyCut(before, steps)) {
    const cart = bytes.subarray(CART_OFFSET, CART_OFFSET + carts[0].length);
    const state = !accepted(() => readCart(cart))
      ? accepted(() => readFirmware(bytes, cyd, ""))
        ? "no cart"
        : "no firmware"
      : bytes.equals(before)
        ? "old"
        : bytes.equals(after)
          ? "new"
          : "mixed";
    if (state !== states.at(-1)) states.push(state);
  }
  expect(states).toEqual(["old", "no cart", "no firmware", "no cart", "new"]);
  expect(steps.length).toBeGreaterThan(300);
  expect(steps.filter(({ address }) => address >= SAVES_OFFSET && address < BOARD_OFFSET)).toEqual(
    [],
  );
});

test("the firmware core plays the old game or the new one, or asks for a flash", async () => {
  const game = readCart((await buildWalker()).cart);
  const [old, fresh] = ["old", "new"].map((id) => writeCart({ ...game, id }));
  const { before, steps } = await update({ ...OLD, cart: old }, { ...NEW, cart: fresh });
  const booted = new Set<string>();
  const outcomes: string[] = [];
  for (const flashImage of everyCut(before, steps)) {
    const readByCore = digest(flashImage.subarray(BOARD_OFFSET, CART_OFFSET + fresh.length));
    if (booted.has(readByCore)) continue;
    booted.add(readByCore);
    let hello = "";
    const onSerial = (line: string) => (hello ||= line);
    const { failure, pixels } = await runOnVirtualBoard({ flashImage, frames: 1, onSerial });
    if (failure) expect(failure).toContain("spritelet flash");
    const asks = new Set(pixels).size > 1 ? "asks on screen" : "asks on serial";
    const outcome = failure ? asks : hello.split(" ").slice(1, 3).join(" ");
    if (outcome !== outcomes.at(-1)) outcomes.push(outcome);
  }
  expect(outcomes).toEqual([
    "cyd old",
    "asks on screen",
    "asks on serial",
    "asks on screen",
    "renamed new",
  ]);
});

test("a cable pulled at any block asks for a new flash, which mends it", async () => {
  const job = { ...NEW, cart: sampleCart("new") };
  const { before, after, blocks } = await update({ ...OLD, cart: sampleCart("old") }, job);
  expect(blocks).toBeGreaterThan(10);
  const pullAt = async (_: unknown, block: number) => {
    const device = new SimulatedBoard("esp32", { flash: copyOf(before) });
    device.pullCableAtBlock = block;
    await expect(flashBoard(device, job)).rejects.toThrow(/unfinished.*flash again/);
    // Half a firmware must never pass for one that is installed.
    if (!accepted(() => readFirmware(device.flash.bytes, cyd, ""))) {
      await expect(flashBoard(device, { ...job, firmware: undefined })).rejects.toThrow(
        /no whole firmware/,
      );
    }
    await flashBoard(device, job);
    expect(device.flash.bytes.equals(after)).toBe(true);
  };
  await Promise.all(Array.from({ length: blocks }, pullAt));
});
