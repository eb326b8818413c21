import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { PACKAGE_DIR } from "../paths";

/**
 * How a package.json names this very copy of Spritelet: by the commit or the archive that npm
 * installed it from, which outlive a copy in npx's cache, and otherwise by its folder.
 */
export function ownSource(): string {
  const modules = dirname(PACKAGE_DIR);
  const lockFile = join(modules, ".package-lock.json");
  const lock = existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")) : {};
  const origin: string = lock.packages?.[`node_modules/${basename(PACKAGE_DIR)}`]?.resolved ?? "";
  if (/^(git|https?:)/.test(origin)) return origin;
  const archive = resolve(dirname(modules), origin.replace(/^file:/, ""));
  return `file:${origin.endsWith(".tgz") && existsSync(archive) ? archive : PACKAGE_DIR}`;
}
