// The C view of `assembly/interface`.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_DIR } from "../paths";
import { faultMessages } from "../runtime/fault-messages";
import { headerFile, snakeCase } from "./c-text";

const INTERFACE_DIR: string = join(PACKAGE_DIR, "assembly/interface");

/** A function that a game may import. All its values are i32. */
export interface HostImport {
  name: string;
  parameters: string[];
  returns: boolean;
}

/** Every constant as a macro: `CartHeader.TotalSize` is `CART_HEADER_TOTAL_SIZE`. */
export async function interfaceHeader(): Promise<string> {
  const lines: string[] = [];
  for (const file of (await readdir(INTERFACE_DIR)).sort()) {
    const exported: object = await import(pathToFileURL(join(INTERFACE_DIR, file)).href);
    lines.push(`// ${file}`, ...macros("", exported), "");
  }
  return headerFile(lines);
}

function macros(prefix: string, members: object): string[] {
  return Object.entries(members).flatMap(([key, value]: [string, unknown]) => {
    const name = prefix + snakeCase(key).toUpperCase();
    const isReverseMapping = !Number.isNaN(Number(key));
    if (isReverseMapping) return [];
    if (typeof value === "string") return [`#define ${name} ${JSON.stringify(value)}`];
    if (typeof value === "number")
      return [`#define ${name} (${value}${value < 2 ** 31 ? "" : "u"})`];
    return macros(`${name}_`, value as object);
  });
}

/** The functions declared in `spritelet.ts`. */
export async function readHostImports(): Promise<HostImport[]> {
  const source = await readFile(join(INTERFACE_DIR, "spritelet.ts"), "utf8");
  const declarations = source.matchAll(/declare function (\w+)\(([^)]*)\): (\w+);/g);
  return [...declarations].map(([, name, parameters, result]) => ({
    name,
    parameters: parameters.match(/\w+(?=:)/g) ?? [],
    returns: result !== "void",
  }));
}

/** The prototypes that the core implements, and a list from which each engine links them. */
export function importsHeader(imports: HostImport[]): string {
  const prototypes: string[] = [];
  const entries: string[] = [];
  for (const { name, parameters, returns } of imports) {
    const names = parameters.map(snakeCase);
    const declared = names.map((parameter) => `uint32_t ${parameter}`).join(", ");
    const target = `host_${snakeCase(name)}`;
    const signature = `(${"i".repeat(names.length)})${returns ? "i" : ""}`;
    prototypes.push(`${returns ? "int32_t" : "void"} ${target}(${declared});`);
    entries.push(
      `  ${returns ? "FUNCTION" : "PROCEDURE"}(${name}, "${signature}", ` +
        `${target}(${names.join(", ")}), ${declared})`,
    );
  }
  const list = ["#define HOST_IMPORTS(PROCEDURE, FUNCTION)", ...entries].join(" \\\n");
  return headerFile([...prototypes, "", list]);
}

/** The wording of every fault, by its number. */
export function faultMessagesHeader(): string {
  const entries = Object.entries(faultMessages).map(
    ([fault, message]) => `  [${fault}] = ${JSON.stringify(message)},`,
  );
  return headerFile(["static const char *const fault_messages[] = {", ...entries, "};"]);
}
