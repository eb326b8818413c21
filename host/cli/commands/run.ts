import { InvalidArgumentError, Option, type Command } from "commander";
import type { RunOptions } from "../../run/run-plan";

const MAX_FRAMES = 2 ** 31 - 1;

export function register(program: Command): void {
  const host = new Option("--host <host>", "Node, or the firmware on the virtual board");
  program
    .command("run")
    .description("run a game without a window, drawing every tick")
    .argument("[game]", "the game's folder, or a cart", ".")
    .requiredOption("--frames <count>", "how many ticks to run, at 60 to a second", parseFrames)
    .option("--board <board>", "a board's id or file (default: the input file's, or cyd)")
    .addOption(host.choices(["node", "wamr", "native"]).default("node"))
    .option("--scene <name>", "start in this scene")
    .option("--input <file>", "play this input file")
    .option("--save-dir <dir>", "keep saves here (default: nothing is kept)")
    .option("--screenshot <png>", "write the last frame")
    .option("--gif <file>", "write the run as an animation")
    .option("--spi-trace <file>", "write every bus transaction (hosts wamr and native)")
    .option("--join <host:port>", "join a multiplayer server, and run in real time")
    .option("--room <code>", "the server's room code")
    .option("--profile", "list the functions that execute the most instructions (host node)")
    .option("--json", "print the result as one JSON object")
    .action(async (game: string, options: RunOptions & { json?: boolean }) => {
      const { runGame } = await import("../../run/run-game");
      const { describeRun } = await import("../../run/summary");
      const summary = await runGame(game, options, options.json ? console.error : console.log);
      console.log(options.json ? JSON.stringify(summary) : describeRun(summary));
    });
}

function parseFrames(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_FRAMES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_FRAMES}.`);
}
