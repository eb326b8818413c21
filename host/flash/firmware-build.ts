import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, open, readFile } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Board } from "../boards/schema";
import { digest } from "../compile/cache";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
import { UserError } from "../user-error";
import { releaseName } from "./variant";

/** An ESP-IDF whose export script has run. */
export interface EspIdf {
  python: string;
  script: string;
}

const PROJECT_FOLDERS = ["firmware/core", "firmware/esp32"];

/** Besides the project, what its generated C is made from. */
const GENERATOR_FOLDERS = [
  "assembly/interface",
  "assembly/renderer",
  "assembly/mixer",
  "host/firmware",
  "host/pack",
  "host/runtime",
  "sprites/fonts",
];

/** What a build by hand leaves in the project. */
const BUILD_PRODUCTS = /^(build|managed_components|sdkconfig(\.old)?|dependencies\.lock)$/;

const SHOWN_LOG_LINES = 12;

/** The ESP-IDF of this terminal, if there is one. */
export function findEspIdf(): EspIdf | undefined {
  const { IDF_PATH, IDF_PYTHON_ENV_PATH } = process.env;
  if (!IDF_PATH || !IDF_PYTHON_ENV_PATH) return undefined;
  const program = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
  const python = path.join(IDF_PYTHON_ENV_PATH, program);
  const script = path.join(IDF_PATH, "tools", "idf.py");
  return existsSync(python) && existsSync(script) ? { python, script } : undefined;
}

/** Where a finished build is kept. The place changes with the firmware's sources. */
export function builtFirmwareFile(board: Board, variant: string): string {
  const files = [...PROJECT_FOLDERS, ...GENERATOR_FOLDERS].flatMap(sourceFiles);
  const sources = digest(files.map((file) => digest(readFileSync(file))).join());
  // Short, because ESP-IDF's paths come close to the limit of Windows.
  return path.join(CACHE_DIR, "esp-idf", sources.slice(0, 8), releaseName(board, variant));
}

/** Builds a firmware in the cache, where ESP-IDF may write, and returns its file. */
export async function buildFirmware(
  espIdf: EspIdf,
  board: Board,
  variant: string,
  nativeCart?: Uint8Array,
): Promise<string> {
  const result = builtFirmwareFile(board, variant);
  const work = path.join(path.dirname(result), `${board.chip}-${variant}`);
  const inWork = (name: string): string => path.join(work, name).replaceAll("\\", "/");
  for (const folder of PROJECT_FOLDERS) {
    await cp(path.join(PACKAGE_DIR, folder), inWork(path.basename(folder)), {
      recursive: true,
      preserveTimestamps: true,
      filter: (source) => !BUILD_PRODUCTS.test(path.basename(source)),
    });
  }
  const { generateFirmwareSources } = await import("../firmware/generate");
  await generateFirmwareSources(inWork("generated"), nativeCart);
  await runEspIdf(espIdf, inWork("build.log"), [
    ...["-C", inWork("esp32"), "-B", inWork("build")],
    `-DIDF_TARGET=${board.chip}`,
    `-DSDKCONFIG=${inWork("build/sdkconfig")}`,
    `-DSPRITELET_VARIANT=${variant}`,
    `-DSPRITELET_GENERATED=${inWork("generated")}`,
    "merge-bin",
  ]);
  await writeFileAtomic(result, await readFile(inWork("build/merged-binary.bin")));
  return result;
}

async function runEspIdf({ python, script }: EspIdf, log: string, args: string[]): Promise<void> {
  const output = await open(log, "w");
  // The terminal may be set to another chip, and the build has no use for the password.
  const env = { ...process.env, IDF_TARGET: undefined, SPRITELET_WIFI_PASSWORD: undefined };
  const child = spawn(python, [script, ...args], { env, stdio: ["ignore", output.fd, output.fd] });
  const [status] = await once(child, "exit").finally(() => output.close());
  if (status === 0) return;
  const end = (await readFile(log, "utf8")).trimEnd().split("\n").slice(-SHOWN_LOG_LINES);
  throw new UserError(
    `ESP-IDF could not build the firmware. Check that it is version 5.5 with the tools for this ` +
      `chip, and that it can download components. ${log} ends:\n${end.join("\n")}`,
  );
}

function sourceFiles(folder: string): string[] {
  const dir = path.resolve(PACKAGE_DIR, folder);
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !BUILD_PRODUCTS.test(name))
    .flatMap((entry) => {
      const file = path.join(dir, entry.name);
      return entry.isDirectory() ? sourceFiles(file) : [file];
    })
    .sort();
}
