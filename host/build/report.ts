import type { Fit, Usage } from "../boards/budget";
import type { Board } from "../boards/schema";
import type { BuiltGame } from "./build-game";

/** What `build` prints. */
export function buildReport(file: string, built: BuiltGame, board: Board, fit: Fit): string {
  const { wasm, pack, debug } = built;
  const heap = fit.block.needed - debug.heapBase;
  return [
    `Built ${file}: ${kibibytes(wasm.length)} of code, ${kibibytes(pack.length)} of assets.`,
    `The game has ${kibibytes(fit.block.needed)} of memory, ${kibibytes(heap)} of it as heap.`,
    `On ${board.id}, with the "${fit.variant}" firmware:`,
    `  Flash  ${share(fit.flash)}`,
    `  RAM    ${share(fit.ram)}, modelled`,
  ].join("\n");
}

function share({ needed, available }: Usage): string {
  const percent = Math.ceil((100 * needed) / available);
  return `${kibibytes(needed)} of ${kibibytes(available)} (${percent}%)`;
}

function kibibytes(bytes: number): string {
  return `${Number((bytes / 1024).toFixed(1))} KiB`;
}
