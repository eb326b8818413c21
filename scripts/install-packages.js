// Runs `npm ci` unless node_modules already holds what package-lock.json asks for. It is JavaScript
// because it runs before there is anything to load TypeScript with.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import process from "node:process";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

function isInstalled([folder, { version, optional, link }]) {
  const manifest = `${folder}/package.json`;
  if (!existsSync(manifest)) return optional;
  return link || read(manifest).version === version;
}

const wanted = Object.entries(read("package-lock.json").packages).filter(([folder]) => folder);
if (!wanted.every(isInstalled)) {
  process.exitCode =
    spawnSync("npm ci --include=dev", { stdio: "inherit", shell: true }).status ?? 1;
}
