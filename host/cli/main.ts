import { Command } from "commander";
import manifest from "../../package.json";
import * as boards from "./commands/boards";
import * as build from "./commands/build";
import * as dev from "./commands/dev";
import * as exportPage from "./commands/export";
import * as flash from "./commands/flash";
import * as monitor from "./commands/monitor";
import * as preview from "./commands/preview";
import * as create from "./commands/new";
import * as run from "./commands/run";
import * as serve from "./commands/serve";
import { describeFailure } from "./failure";

const commands: { register(program: Command): void }[] = [
  // One line for each file in ./commands, in the order of the help text.
  create,
  dev,
  build,
  run,
  preview,
  flash,
  monitor,
  boards,
  exportPage,
  serve,
];

const program = new Command("spritelet")
  .description(manifest.description)
  .version(manifest.version);
for (const command of commands) command.register(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(describeFailure(error));
  process.exitCode = 1;
}
