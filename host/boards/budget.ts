// Whether a cart fits a board, and with which firmware. docs/esp32.md says where each figure is from.

import { CART_BYTES } from "../../assembly/interface/flash";
import type { ChipId } from "./chips";
import type { Board } from "./schema";

const KIB = 1024;
const PAGE_BYTES = 64 * KIB;

/** What of a cart decides whether it fits. */
export interface CartNeeds {
  cartBytes: number;
  wasmBytes: number;
  memoryPages: number;
  network: boolean;
  /** The game is compiled into the firmware. */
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
  /** The heap, at the game's peak, with that firmware. */
  ram: Usage;
  /** The game's memory, which must be one block. */
  block: Usage;
  /** When it does not fit: the figures and the fix. */
  problem?: string;
}

type Engine = "fast" | "classic" | "native";

interface ChipRam {
  /** Free heap when loading starts, and its largest block. */
  heap: number;
  largestBlock: number;
  /** Taken after loading: drivers, DMA buffers and the other threads. */
  drivers: number;
  /** Lost to Wi-Fi: its static data and code in RAM, then its heap once connected. */
  wifiStatic: number;
  wifiHeap: number;
}

const CHIP_RAM: Record<ChipId, ChipRam> = {
  esp32: ram(244, 120, 20, 22, 45),
  esp32s3: ram(300, 250, 20, 55, 45),
  esp32c3: ram(250, 130, 16, 45, 45),
  esp32c6: ram(380, 350, 16, 60, 45),
};

/** Heap as a base and a multiple of the wasm's size: while it loads, and from then on. */
const ENGINE_RAM: Record<Engine, { base: number; loading: number; running: number }> = {
  fast: { base: 14 * KIB, loading: 4.5, running: 3.5 },
  classic: { base: 14 * KIB, loading: 1.3, running: 1.3 },
  native: { base: 8 * KIB, loading: 0, running: 0 },
};

/** Kept free for saves, and for what fragmentation wastes. */
const RESERVE_BYTES = 12 * KIB;

/** The classic ESP32 maps no more PSRAM than this. */
const MAX_PSRAM_BYTES = 4096 * KIB;

/** Picks the fastest firmware that has room for the cart, and gives the figures for it. */
export function fitOnBoard(cart: CartNeeds, board: Board): Fit {
  const engines: Engine[] = cart.native ? ["native"] : ["fast", "classic"];
  const choices = engines.map((engine) => fitWith(cart, board, engine, false));
  if (board.psramMegabytes > 0) choices.push(fitWith(cart, board, engines[0], true));
  return choices.find((choice) => choice.fits) ?? choices[choices.length - 1];
}

function fitWith(cart: CartNeeds, board: Board, engine: Engine, psram: boolean): Fit {
  const chip = CHIP_RAM[board.chip];
  const { base, loading, running } = ENGINE_RAM[engine];
  const memory = cart.memoryPages * PAGE_BYTES;
  const lost = cart.network ? chip.wifiStatic : 0;
  const later = chip.drivers + (cart.network ? chip.wifiHeap : 0);
  const peak = Math.max(loading * cart.wasmBytes, running * cart.wasmBytes + later);
  const external = psram ? Math.min(board.psramMegabytes * KIB * KIB, MAX_PSRAM_BYTES) : 0;
  const figures = {
    flash: { needed: cart.cartBytes, available: CART_BYTES },
    ram: {
      needed: Math.ceil(memory + base + peak),
      available: chip.heap - lost - RESERVE_BYTES + external,
    },
    block: {
      needed: memory,
      available: external ? external - PAGE_BYTES : chip.largestBlock - lost,
    },
  };
  const problem = problemOf(figures, engine);
  const extras = [cart.network && "wifi", psram && psramKind(board)];
  const variant = [engine, ...extras].filter(Boolean).join("-");
  return { ...figures, variant, fits: !problem, problem };
}

/** The ESP32-S3's modules have octal PSRAM from 8 MB up, which takes another driver. */
function psramKind(board: Board): string {
  return board.chip === "esp32s3" && board.psramMegabytes >= 8 ? "octal" : "psram";
}

function problemOf(
  { flash, ram, block }: Pick<Fit, "flash" | "ram" | "block">,
  engine: Engine,
): string | undefined {
  const over = ({ needed, available }: Usage, what: string): string | undefined =>
    needed > available
      ? `It needs ${Math.ceil(needed / KIB)} KiB of ${what}, ` +
        `and the board has ${Math.floor(available / KIB)} KiB.`
      : undefined;
  const codeFix = engine === "native" ? "" : ", write less code, or flash with --native";
  const problems = [
    [over(flash, "flash"), "Use fewer or smaller pictures and sounds."],
    [over(block, "RAM in one block"), 'Lower "memoryPages", or take a board with PSRAM.'],
    [over(ram, "RAM"), `Lower "memoryPages"${codeFix}.`],
  ];
  return problems.find(([figures]) => figures)?.join(" ");
}

function ram(...kibibytes: number[]): ChipRam {
  const [heap, largestBlock, drivers, wifiStatic, wifiHeap] = kibibytes.map((size) => size * KIB);
  return { heap, largestBlock, drivers, wifiStatic, wifiHeap };
}
