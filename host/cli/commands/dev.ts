import type { Command } from "commander";
import type { DevOptions } from "../../dev/server";
import { parsePort } from "../parse-port";

export function register(program: Command): void {
  program
    .command("dev")
    .description("play a game in the simulator, which reloads it on every change")
    .argument("[game]", "the game's folder", ".")
    .option("--board <board>", "the board to show first: an id, or a board file", "cyd")
    .option("--port <port>", "the port (default: 8320, or the next free one)", parsePort)
    .option("--listen <address>", "listen beyond loopback, as 0.0.0.0 does for a phone")
    .option("--no-open", "do not open the browser")
    .action(async (game: string, options: DevOptions & { open: boolean }) => {
      const { loadProject } = await import("../../project/project");
      const { startDevServer } = await import("../../dev/server");
      const { settings } = await loadProject(game);
      const { url, networkUrls } = await startDevServer(game, {
        ...options,
        onReport: console.log,
      });
      console.log(`${settings.title} is at ${[url, ...networkUrls].join(" and ")}`);
      console.log("Save a file to reload it. Ctrl+C stops.");
      if (!options.open || !process.stdout.isTTY) return;
      const { default: open } = await import("open");
      await open(url).catch(() => console.log("No browser could be started. Open it yourself."));
    });
}
