import type { Command } from "commander";
import { writeOutput } from "../../write-output";

export function register(program: Command): void {
  program
    .command("export")
    .description("write one HTML file that plays a game, from disk or any web server")
    .argument("[game]", "the game's folder, or a cart", ".")
    .requiredOption("-o, --output <file>", "the HTML file to write")
    .option("--board <board>", "the board whose screen it has: an id, or a board file", "cyd")
    .action(async (game: string, options: { board: string; output: string }) => {
      const { loadBoard } = await import("../../boards/board");
      const { openGame } = await import("../../build/open-game");
      const { exportPage } = await import("../../export/export-page");
      const board = await loadBoard(options.board);
      const page = await exportPage((await openGame(game, board)).bytes, board);
      await writeOutput(options.output, page);
      console.log(`Wrote ${options.output} (${Math.ceil(Buffer.byteLength(page) / 1024)} KiB)`);
    });
}
