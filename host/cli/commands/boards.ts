import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("boards")
    .description("list the built-in boards, or check a board file")
    .argument("[board]", "only this board: an id, or a file of your own")
    .option("--json", "print every setting, as an array of boards")
    .action(async (idOrFile: string | undefined, { json }: { json?: boolean }) => {
      const { listBoards, loadBoard } = await import("../../boards/board");
      const { boardTable } = await import("../../boards/table");
      const boards = idOrFile === undefined ? await listBoards() : [await loadBoard(idOrFile)];
      console.log(json ? JSON.stringify(boards, null, 2) : boardTable(boards));
    });
}
