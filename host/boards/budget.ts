// Whether a cart fits a board, and with which firmware. docs/esp32.md says where each figure is from.

import { APP_BYTES, CART_BYTES } from "../../assembly/interface/flash";
import { CHIP_RAM } from "./chip-ram";
import type { Board } from "./schema";

const KIB = 1024;
const PAGE_BYTES = 64 * KIB;

/** What of a cart decides whether it fits. */
export interface CartNeeds {
  cartBytes: number;
  wasmBytes: number;
  memoryPages: number;
  network: boolean;
  /** Compile the game into the firmware even if an interpreter has room for it. */
  native?: boolean;
}

/** Bytes that a cart takes of something, and how many the board has. */
export interface Usage {
  needed: number;
  available: number;
}

/** A cart's figures on a board. */
export interface Fit {
  fits: boolean;
  /** The firmware that runs it best, as in "fast" or "classic-wifi". */
  variant: string;
  flash: Usage;
  /** The heap at its peak with that firmware, of what there is beyond the reserve. */
  ram: Usage;
  /** The game's memory, which must be one block. */
  block: Usage;
  /** When it does not fit: the figures and the fix. */
  problem?: string;
}

type Engine = "fast" | "classic" | "native";

/** An engine's heap: its stack and state, and what the densest code took for a byte of wasm. */
const ENGINE_RAM: Record<Engine, { base: number; perWasmByte: number }> = {
  fast: { base: 15 * KIB, perWasmByte: 4.4 },
  classic: { base: 15 * KIB, perWasmByte: 2 },
  native: { base: 12 * KIB, perWasmByte: 0 },
};

/** Kept free for saves and for what fragmentation wastes, and for Wi-Fi's bursts. */
const RESERVE_BYTES = { offline: 16 * KIB, wifi: 30 * KIB };

/** The classic ESP32 maps no more PSRAM than this. */
const MAX_PSRAM_BYTES = 4096 * KIB;

/** A native firmware's size: so much without its game, and so much for each byte of wasm. */
const NATIVE_FLASH = { offline: 340 * KIB, wifi: 1000 * KIB, perWasmByte: 4 };

/**
 * Picks a firmware that has room for the cart, and gives the figures for it. Interpreters come first,
 * the faster before the smaller, since a native firmware takes ESP-IDF to build.
 */
export function fitOnBoard(cart: CartNeeds, board: Board): Fit {
  const choices: [Engine, boolean][] = [
    ["fast", false],
    ["classic", false],
    ["fast", true],
    ["native", false],
    ["native", true],
  ];
  const fits = choices
    .filter(([engine]) => engine === "native" || !cart.native)
    .filter(([, psram]) => !psram || board.psramMegabytes > 0)
    .map(([engine, psram]) => fitWith(cart, board, engine, psram));
  return fits.find((fit) => fit.fits) ?? fits[fits.length - 1];
}

function fitWith(cart: CartNeeds, board: Board, engine: Engine, psram: boolean): Fit {
  const chip = CHIP_RAM[board.chip];
  const { base, perWasmByte } = ENGINE_RAM[engine];
  const memory = cart.memoryPages * PAGE_BYTES;
  const lost = cart.network ? chip.wifiStatic : 0;
  const reserve = RESERVE_BYTES[cart.network ? "wifi" : "offline"];
  const drivers = (chip.drivers + (cart.network ? chip.wifiHeap : 0)) * KIB;
  const external = psram ? Math.min(board.psramMegabytes * KIB * KIB, MAX_PSRAM_BYTES) : 0;
  const flash = { needed: cart.cartBytes, available: CART_BYTES };
  const ram = {
    needed: Math.ceil(memory + base + perWasmByte * cart.wasmBytes + drivers),
    available: (chip.heap - lost) * KIB - reserve + external,
  };
  // The heap rounds a large request up by as much as a 32nd.
  const largest = psram ? external : (chip.largestBlock - lost) * KIB;
  const block = { needed: memory, available: largest - largest / 32 };
  const fewerPages = `Lower "memoryPages"${psram ? "" : ", or take a board with PSRAM"}.`;
  const problem =
    excess(flash, "flash", "Use fewer or smaller pictures and sounds.") ??
    excess(block, "RAM in one block", fewerPages) ??
    excess(ram, "RAM", fewerPages) ??
    (engine === "native"
      ? excess(nativeFlash(cart), "flash for the firmware with its code", "Write less code.")
      : undefined);
  const variant = [engine, cart.network && "wifi", psram && psramKind(board)];
  return { fits: !problem, variant: variant.filter(Boolean).join("-"), flash, ram, block, problem };
}

function nativeFlash({ network, wasmBytes }: CartNeeds): Usage {
  const { offline, wifi, perWasmByte } = NATIVE_FLASH;
  return { needed: (network ? wifi : offline) + perWasmByte * wasmBytes, available: APP_BYTES };
}

/** The ESP32-S3's modules have octal PSRAM from 8 MB up, which takes another driver. */
function psramKind(board: Board): string {
  return board.chip === "esp32s3" && board.psramMegabytes >= 8 ? "octal" : "psram";
}

function excess({ needed, available }: Usage, what: string, fix: string): string | undefined {
  if (needed <= available) return undefined;
  const [wanted, present] = [Math.ceil(needed / KIB), Math.floor(available / KIB)];
  return `It needs ${wanted} KiB of ${what}, and the board has ${present} KiB. ${fix}`;
}
