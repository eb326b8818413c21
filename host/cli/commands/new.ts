import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("new")
    .description("create a small playable game")
    .argument("<dir>", "a new or empty folder")
    .action(async (dir: string) => {
      const { createGame } = await import("../../new/create-game");
      await createGame(dir);
      console.log(`Made a game in ${dir}. In that folder, run:\n  npm install\n  npm start`);
    });
}
