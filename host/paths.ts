import envPaths from "env-paths";
import { fileURLToPath } from "node:url";
import { resolve } from "node:path";

/** The folder of this copy of Spritelet. It may be read-only. */
export const PACKAGE_DIR: string = resolve(fileURLToPath(import.meta.url), "../..");

/** The user's folder for what Spritelet can make again. */
export const CACHE_DIR: string = resolve(
  process.env.SPRITELET_CACHE || envPaths("spritelet", { suffix: "" }).cache,
);
