import type { Command } from "commander";
import type { ServeOptions } from "../../network/server/serve-game";
import { parsePort } from "../parse-port";

const USUAL_PORT = 7777;

export function register(program: Command): void {
  program
    .command("serve")
    .description("run a game's multiplayer server, for boards and browsers")
    .argument("[game]", "the game's folder, or a cart", ".")
    .option("--port <port>", "the port, for both UDP and TCP", parsePort, USUAL_PORT)
    .option("--room <code>", "the code that players need (default: a random one)")
    .option("--lan", "let other devices join (default: this computer only)")
    .option("--board <board>", "the board whose screen browsers get: an id, or a file", "cyd")
    .action(async (game: string, options: ServeOptions) => {
      const { serveGame } = await import("../../network/server/serve-game");
      const { lanAddresses } = await import("../../network/lan-addresses");
      const onReady: ServeOptions["onReady"] = ({ title, room, port }) => {
        console.log(`${title} is being served. The room code is ${room}`);
        for (const host of ["127.0.0.1", ...(options.lan ? lanAddresses() : [])]) {
          console.log(`  In a browser:       http://${host}:${port}/#${encodeURIComponent(room)}`);
          console.log(`  For run and flash:  --join ${host}:${port} --room ${room}`);
        }
        console.log(`${options.lan ? "" : "Add --lan to let other devices join. "}Ctrl+C stops.`);
      };
      await serveGame(game, { ...options, onReady, onLog: console.log });
      console.log("The game has exited.");
    });
}
