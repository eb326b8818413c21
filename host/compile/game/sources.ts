import type { Parser, Source } from "assemblyscript";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import { PACKAGE_DIR } from "../../paths";
import type { Project } from "../../project/project";
import { shownPath } from "../../project/user-file";
import type { ReadInput } from "../cache";

/** The compiler's prefix for every import that is not relative. */
export const LIBRARY: string = "~lib/";
export const ENGINE: string = `${LIBRARY}spritelet/`;
export const BUILTINS_DIR: string = `${ENGINE}assembly/builtins`;
export const BUILTINS: string = `${BUILTINS_DIR}/index`;

/** Whether a file is the game's own, and not the engine's, a package's or the standard library's. */
export function isGameSource(source: Source): boolean {
  return !source.normalizedPath.startsWith("~");
}

/**
 * Finds a game's source files. The compiler sees paths relative to the project and to the engine,
 * so a game gives the same wasm wherever the two are.
 */
export class GameSources {
  constructor(
    private readonly project: Project,
    private readonly read: ReadInput,
    /** The standard library, by path without prefix and extension. */
    private readonly library: Record<string, string> = {},
  ) {}

  /** The game's main file as the compiler spells it, without extension. */
  get main(): string {
    const { dir, mainFile } = this.project;
    return relative(dir, mainFile).replaceAll(sep, "/").replace(/\.ts$/, "");
  }

  /** The file to name in a message. */
  readonly locate = (path: string): string => {
    const file = this.fileOf(path);
    return file && existsSync(file) ? shownPath(file) : path;
  };

  /** Parses a module, or has the parser report that there is none. */
  parse(parser: Parser, module: string): void {
    for (const path of [`${module}.ts`, `${module}/index.ts`]) {
      const text = this.textOf(path);
      if (text !== null) return parser.parseFile(text, path, false);
    }
    parser.parseFile(null, `${module}.ts`, false);
  }

  /** Parses all that the parsed files import, as far as `wanted` allows. */
  parseImports(parser: Parser, wanted: (module: string) => boolean = () => true): void {
    for (let module = parser.nextFile(); module !== null; module = parser.nextFile()) {
      if (wanted(module)) this.parse(parser, module);
    }
  }

  private textOf(path: string): string | null {
    const name = path.slice(LIBRARY.length, -".ts".length);
    if (path.startsWith(LIBRARY) && Object.hasOwn(this.library, name)) return this.library[name];
    const file = this.fileOf(path);
    return file ? this.read(file) : null;
  }

  private fileOf(path: string): string | undefined {
    if (path.startsWith(ENGINE)) return join(PACKAGE_DIR, path.slice(ENGINE.length));
    if (path === `${LIBRARY}spritelet.ts`) return undefined;
    if (!path.startsWith(LIBRARY)) return resolve(this.project.dir, path);
    const name = path.slice(LIBRARY.length);
    const folders = createRequire(this.project.settingsFile).resolve.paths(name) ?? [];
    return folders.map((folder) => join(folder, name)).find(existsSync);
  }
}
