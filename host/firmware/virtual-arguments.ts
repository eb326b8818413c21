import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BOARD_OFFSET, CART_BYTES, CART_OFFSET } from "../../assembly/interface/flash";
import { encodeBoard } from "../boards/encode";
import { readCart } from "../cart/cart";
import { fileError } from "../project/user-file";
import { encodeSetup } from "../runtime/setup-record";
import { NetworkRole } from "../../assembly/interface/game";
import { UserError } from "../user-error";
import type { FlashContents, VirtualRun } from "./virtual-run";

const DEFAULT_HEAP_BYTES: number = 64 << 20;
const DEFAULT_WATCHDOG_MS = 3000;
const ERASED = 0xff;

/** Writes a run's files into `dir`, and returns the virtual board's NAME=VALUE arguments. */
export async function virtualArguments(run: VirtualRun, dir: string): Promise<string[]> {
  const { scene, join: server, inputs = [], serialInput = [] } = run;
  // Only for its checks of the two names, which are the same on every host.
  const network = server && { role: NetworkRole.Client, room: server.room };
  encodeSetup({ screen: { width: 0, height: 0 }, scene, network });

  const file = async (name: string, contents: string | Uint8Array): Promise<string> => {
    await writeFile(join(dir, name), contents);
    return join(dir, name);
  };
  const inputLines = inputs.map(({ tick, buttons, pointer }) => `${tick} ${buttons} ${pointer}\n`);
  const serialLines = serialInput.flatMap(({ tick, bytes }) =>
    Array.from(bytes, (byte) => `${tick} ${byte}\n`),
  );
  const options = {
    flash: await file("flash", imageOf(run)),
    panel: run.fittedPanel && (await file("panel", encodeBoard(run.fittedPanel))),
    inputs: await file("inputs", inputLines.join("")),
    serial: await file("serial", serialLines.join("")),
    saveDir: await prepareSaves(run, dir),
    scratchSaves: run.saveDir ? undefined : "yes",
    trace: run.spiTrace,
    frames: run.frames,
    scene,
    host: server?.host,
    port: server?.port,
    room: server?.room,
    schedule: run.schedule ?? (server ? "real-time" : "in-step"),
    tickMicroseconds: run.tickMicroseconds,
    heapBytes: run.heapBytes ?? DEFAULT_HEAP_BYTES,
    watchdogMs: run.watchdogMs ?? DEFAULT_WATCHDOG_MS,
    cutPowerAtWrite: run.cutPowerAtWrite,
  };
  return Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
}

function imageOf(contents: FlashContents): Uint8Array {
  if ("flashImage" in contents) return contents.flashImage;
  const { cart, board } = contents;
  if (cart.length > CART_BYTES) {
    throw new UserError(
      `The cart has ${cart.length} bytes, and a board holds ${CART_BYTES}. Use fewer or smaller assets.`,
    );
  }
  const image = new Uint8Array(CART_OFFSET + cart.length).fill(ERASED);
  image.set(encodeBoard(board), BOARD_OFFSET);
  image.set(cart, CART_OFFSET);
  return image;
}

async function prepareSaves(run: VirtualRun, dir: string): Promise<string> {
  const { saveDir, saves } = run;
  if (saveDir) {
    await mkdir(saveDir, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
      throw fileError(saveDir, `saves cannot be kept here (${code}). Name another folder.`);
    });
    return saveDir;
  }
  if (saves && "cart" in run) {
    const gameDir = join(dir, "saves", readCart(run.cart).id);
    await mkdir(gameDir, { recursive: true });
    for (const [slot, data] of saves) await writeFile(join(gameDir, `${slot}.save`), data);
  }
  await mkdir(join(dir, "saves"), { recursive: true });
  return join(dir, "saves");
}
