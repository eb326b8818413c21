import { Command } from "commander";
import manifest from "../../package.json";
import { describeFailure } from "./failure";

const commands: { register(program: Command): void }[] = [
  // One line for each file in ./commands, in the order of the help text.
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
