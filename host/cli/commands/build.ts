import type { Command } from "commander";
import { join } from "node:path";
import { writeOutput } from "../../write-output";

export function register(program: Command): void {
  program
    .command("build")
    .description("build a cart, and report its flash and RAM against a board's")
    .argument("[game]", "the game's folder", ".")
    .option("--board <board>", "a board's id, or a board file", "cyd")
    .option("-o, --output <file>", "the cart to write (default: build/ID.cart in the game)")
    .action(async (game: string, options: { board: string; output?: string }) => {
      const { loadBoard } = await import("../../boards/board");
      const { fitGame } = await import("../../build/open-game");
      const { buildGame } = await import("../../build/build-game");
      const { buildReport } = await import("../../build/report");
      const board = await loadBoard(options.board);
      const built = await buildGame(game);
      const { cart, fit } = fitGame(game, built.cart, board);
      const output = options.output ?? join(game, "build", `${cart.id}.cart`);
      await writeOutput(output, built.cart);
      console.log(buildReport(output, built, board, fit));
    });
}
