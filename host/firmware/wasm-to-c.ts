// Runs wasm2c, then swaps its general memory accesses for the macros in `firmware/core/wasm`.

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { GENERATED_NOTICE, headerFile, snakeCase } from "./c-text";

/** A wasm module as C. Its header declares `<name>_instantiate` and `<name>_<export>`. */
export interface CModule {
  header: string;
  source: string;
}

/** How the module reaches its memory, and what else its header should hold. */
export interface Translation {
  name: string;
  /** Lines that define the WASM_ macros. */
  access: string[];
  declarations?: string[];
}

const IGNORED_WARNINGS: string[] = [
  "pragmas",
  "unknown-warning-option",
  "array-bounds",
  "infinite-recursion",
  "maybe-uninitialized",
  "missing-field-initializers",
  "tautological-compare",
  "tautological-constant-out-of-range-compare",
  "type-limits",
  "unused-but-set-parameter",
  "unused-but-set-variable",
  "unused-const-variable",
  "unused-function",
  "unused-label",
  "unused-parameter",
  "unused-value",
  "unused-variable",
];

/** Translates a module that exists once, so that its memory and globals have constant addresses. */
export async function wasmToC(wasm: Uint8Array, translation: Translation): Promise<CModule> {
  const { name, access, declarations = [] } = translation;
  const stock = await runWasm2c(wasm, name);
  const types = stock.header.replace(
    /^#(ifndef|define) \w+_H_GENERATED_$|^#endif.*GENERATED_.*/gm,
    "",
  );
  const body = stock.source.replace(
    `#include "${name}.h"`,
    () => `${types}\nstatic w2c_${name} state;`,
  );
  const wrappers = exportWrappers(stock.header, name);
  return {
    header: headerFile([...declarations, ...wrappers.map(({ prototype }) => `${prototype};`)]),
    source: [
      GENERATED_NOTICE,
      ...IGNORED_WARNINGS.map((warning) => `#pragma GCC diagnostic ignored "-W${warning}"`),
      `#include "${name}.h"`,
      ...access,
      checkStackInCycles(useAccessMacros(body)).replaceAll("instance->", "state."),
      ...wrappers.map(({ prototype, statement }) => `${prototype} { ${statement}; }\n`),
    ].join("\n"),
  };
}

async function runWasm2c(wasm: Uint8Array, name: string): Promise<CModule> {
  const dir = await mkdtemp(join(tmpdir(), "spritelet-"));
  try {
    await writeFile(join(dir, "module.wasm"), wasm);
    const tool = createRequire(import.meta.url).resolve("wabt/bin/wasm2c");
    const args = [tool, "module.wasm", "--module-name", name, "--output", `${name}.c`];
    await promisify(execFile)(process.execPath, args, { cwd: dir });
    const read = (extension: string): Promise<string> =>
      readFile(join(dir, name + extension), "utf8");
    return { header: await read(".h"), source: await read(".c") };
  } finally {
    await rm(dir, { recursive: true });
  }
}

function useAccessMacros(source: string): string {
  const memory = String.raw`&?instance->\w+`;
  const access = new RegExp(
    String.raw`([if])(32|64)_(load|store)(\d*)(_[su])?_default32\(${memory}, \(u64\)\((\w+)\)(?: \+ (\d+)u?)?`,
    "g",
  );
  const result = source
    .replace(access, (_, kind, bits, action: string, narrow, sign, address, offset = "0") => {
      const type = (kind === "f" ? "f" : sign === "_s" ? "s" : "u") + (narrow || bits);
      return `WASM_${action.toUpperCase()}(${type}, ${address}, ${offset}u`;
    })
    .replace(new RegExp(String.raw`memory_fill\(${memory}, `, "g"), "WASM_FILL(")
    .replace(new RegExp(String.raw`memory_copy\(${memory}, ${memory}, `, "g"), "WASM_COPY(")
    .replace(new RegExp(String.raw`LOAD_DATA\(${memory}, `, "g"), "WASM_DATA(");
  const missed = new RegExp(String.raw`\b\w*(?:_load|_store|memory_init)\w*\(${memory}`).exec(
    result,
  );
  if (missed) throw new Error(`${missed[0].split("(")[0]} cannot be translated`);
  return result;
}

/** Puts a stack check in one function of every cycle of calls, and in no others. */
function checkStackInCycles(source: string): string {
  const definition = /^(\w[\w ]* (w2c_\w+)\(.*\) \{\n) {2}FUNC_PROLOGUE;([^]*?)^\}/gm;
  const bodies = new Map([...source.matchAll(definition)].map(([, , name, body]) => [name, body]));
  const checked = new Set<string>();
  const visits = new Map<string, "open" | "done">();
  const visit = (name: string): void => {
    const body = bodies.get(name) ?? "";
    visits.set(name, "open");
    if (body.includes("CALL_INDIRECT")) checked.add(name);
    for (const [callee] of body.matchAll(/\bw2c_\w+(?=\(instance)/g)) {
      if (visits.get(callee) === "open") checked.add(callee);
      if (!visits.has(callee)) visit(callee);
    }
    visits.set(name, "done");
  };
  for (const name of bodies.keys()) if (!visits.has(name)) visit(name);
  return source.replace(definition, (whole, head, name, body) =>
    checked.has(name) ? `${head}  WASM_CHECK_STACK();${body}}` : whole,
  );
}

/** Plain functions for the exports that take and return only i32. */
function exportWrappers(
  header: string,
  module: string,
): { prototype: string; statement: string }[] {
  const exported = new RegExp(
    String.raw`^(void|u32) w2c_${module}_(\w+)\(w2c_${module}\*((?:, u32)*)\);`,
    "gm",
  );
  const wrappers = [...header.matchAll(exported)].map(([, result, name, types]) => {
    const names = (types.match(/u32/g) ?? []).map((_, index) => `p${index}`);
    const parameters = names.map((parameter) => `uint32_t ${parameter}`).join(", ") || "void";
    const call = `w2c_${module}_${name}(${["NULL", ...names].join(", ")})`;
    return {
      prototype: `${result === "void" ? "void" : "uint32_t"} ${module}_${snakeCase(name)}(${parameters})`,
      statement: result === "void" ? call : `return ${call}`,
    };
  });
  const importCount = /_instantiate\((.*)\);/.exec(header)![1].split(",").length - 1;
  const statement = `wasm2c_${module}_instantiate(NULL${", NULL".repeat(importCount)})`;
  return [{ prototype: `void ${module}_instantiate(void)`, statement }, ...wrappers];
}
