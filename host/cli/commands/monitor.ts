import type { Command } from "commander";

interface Options {
  port?: string;
  record?: string;
  board?: string;
  restart: boolean;
  stats: boolean;
}

export function register(program: Command): void {
  program
    .command("monitor")
    .description("show a board's log and frame statistics, and play it from the keyboard")
    .option("--port <port>", "the serial port (default: the only board on USB)")
    .option("--record <file>", "write an input file that `run` replays")
    .option("--board <file>", "your own board file, for the recording to name")
    .option("--no-restart", "leave the game running, rather than restart it")
    .option("--no-stats", "hide the frame statistics")
    .action(async ({ port, record, board, restart, stats }: Options) => {
      const { loadBoard } = await import("../../boards/board");
      const { findPort } = await import("../../flash/find-port");
      const { Monitor } = await import("../../monitor/monitor");
      const { runInTerminal } = await import("../../monitor/terminal");
      if (board !== undefined) await loadBoard(board);
      const device = await findPort(port);
      const options = { record, board, restart, statistics: stats, print: console.log };
      await runInTerminal(new Monitor(device, options));
    });
}
