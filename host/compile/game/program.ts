import * as assemblyscript from "assemblyscript";
import asc from "assemblyscript/asc";
import type { Project } from "../../project/project";
import type { ReadInput } from "../cache";
import { throwErrors } from "./problems";
import { BUILTINS, GameSources, LIBRARY } from "./sources";

const MINIMAL_RUNTIME = 1;
/** Address 0 is null. Asc would leave the whole first KiB unused. */
const MEMORY_BASE = 8;

const standardLibrary: Record<string, string> = {
  ...asc.libraryFiles,
  console: `export { console } from "${BUILTINS.slice(LIBRARY.length)}";`,
  // The allocator's checks of itself would cost instructions in every collection.
  "rt/common": asc.libraryFiles["rt/common"].replace("DEBUG = true", "DEBUG = false"),
  // The engine decides when to collect, so it needs the collector's count of bytes.
  "rt/tcms": `${asc.libraryFiles["rt/tcms"]}\n@global export function __allocated(): usize { return total; }`,
};

/** A game, parsed together with the engine and ready to compile. */
export interface ParsedGame {
  program: assemblyscript.Program;
  sources: GameSources;
}

/** Parses a game as `asc --runtime minimal --exportStart boot` would, behind a generated entry. */
export function parseGame(project: Project, workbench: boolean, read: ReadInput): ParsedGame {
  const sources = new GameSources(project, read, standardLibrary);
  const program = assemblyscript.newProgram(compilerOptions(project.settings.memoryPages));
  const { parser } = program;
  for (const [name, text] of Object.entries(standardLibrary)) {
    if (!name.includes("/")) parser.parseFile(text, `${LIBRARY}${name}.ts`, false);
  }
  parser.parseFile(standardLibrary["rt/index-minimal"], `${LIBRARY}rt/index-minimal.ts`, true);
  const entry = [
    `import ${JSON.stringify(`./${sources.main}`)};`,
    'export * from "spritelet/assembly/entry";',
    workbench ? 'export * from "spritelet/assembly/workbench";' : "",
  ];
  parser.parseFile(entry.join("\n"), "~entry.ts", true);
  sources.parseImports(parser);
  throwErrors(program.diagnostics, sources.locate);
  return { program, sources };
}

/** Drafts get these too: they decide the layout of memory, and so when it runs out. */
function compilerOptions(memoryPages: number): assemblyscript.Options {
  const options = assemblyscript.newOptions();
  assemblyscript.setRuntime(options, MINIMAL_RUNTIME);
  assemblyscript.setExportStart(options, "boot");
  assemblyscript.setInitialMemory(options, memoryPages);
  assemblyscript.setMaximumMemory(options, memoryPages);
  assemblyscript.setMemoryBase(options, MEMORY_BASE);
  assemblyscript.setSourceMap(options, true);
  // A shrink level keeps the library's large look-up tables out of the game's memory.
  assemblyscript.setOptimizeLevelHints(options, 3, 1);
  for (const name of ["abort", "trace", "seed"]) {
    assemblyscript.addGlobalAlias(options, name, `${BUILTINS}/${name}`);
  }
  return options;
}
