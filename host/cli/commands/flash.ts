import { Option, type Command } from "commander";
import type { FlashCommandOptions } from "../../flash/flash-command";

const BAUD_RATES = ["115200", "230400", "460800", "921600"];

export function register(program: Command): void {
  program
    .command("flash")
    .description("put a game, and the firmware if needed, on a board")
    .argument("[game]", "a project folder or a cart (default: the current folder)")
    .requiredOption("--board <board>", 'an id from "spritelet boards", or a board file')
    .option("--port <port>", "the serial port (default: the only board on USB)")
    .option("--native", "compile the game into the firmware, with ESP-IDF")
    .option("--firmware <file>", "a built firmware, or a folder of a release's")
    .option("--test-card", "flash a card that shows what is wrong with a board file")
    .option("--wifi <name>", "the Wi-Fi network; its password is asked for")
    .option("--join <host:port>", "the multiplayer server")
    .option("--room <code>", "the server's room code")
    .addOption(
      new Option("--forget-wifi", "erase the board's Wi-Fi settings").conflicts([
        "wifi",
        "join",
        "room",
      ]),
    )
    .addOption(
      new Option("--baud <rate>", "the speed of the transfer (default: 460800)").choices(
        BAUD_RATES,
      ),
    )
    .action(async (game: string | undefined, options: FlashCommandOptions) => {
      const { runFlashCommand } = await import("../../flash/flash-command");
      await runFlashCommand(game, options);
    });
}
