// A project of any size: the RPG, and further copies of all its code, art, maps and sounds.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodePng, encodePng } from "../../host/assets/picture/png";
import { PACKAGE_DIR } from "../../host/paths";
import { GAMES_DIR } from "./examples";

type Assets = Record<string, string | { file: string }>;

const LEFT_OUT: string[] = ["build", "generated"];

/** Writes a project `times` the RPG's size, with nothing cached, and returns its folder. */
export function writeScaledRpg(root: string, times: number): string {
  const dir = join(root, "games/rpg");
  // The example games share files by this relative path.
  cpSync(join(PACKAGE_DIR, "sprites"), join(root, "sprites"), { recursive: true });
  copyRpg(dir);
  const original = readFileSync(join(dir, "spritelet.json"), "utf8");
  const settings = JSON.parse(original);
  for (let copy = 1; copy < times; copy++) {
    const part = `part${copy}`;
    writePart(join(dir, part), part, copy);
    rewrite(join(dir, "game.ts"), (source) => `${source}import "./${part}/game";\n`);
    for (const kind of ["sprites", "maps", "sounds"]) {
      for (const [name, asset] of Object.entries(JSON.parse(original)[kind] as Assets)) {
        const moved = (file: string): string => (file.startsWith("..") ? file : `${part}/${file}`);
        settings[kind][part + name] =
          typeof asset === "string" ? moved(asset) : { ...asset, file: moved(asset.file) };
      }
    }
  }
  writeFileSync(join(dir, "spritelet.json"), JSON.stringify(settings));
  return dir;
}

function copyRpg(dir: string): void {
  const filter = (file: string): boolean => !LEFT_OUT.includes(basename(file));
  cpSync(join(GAMES_DIR, "rpg"), dir, { recursive: true, filter });
}

/**
 * A copy has its own names and colours, so that neither compiler nor packer can drop it. Its tiles
 * stay the same, because ten sets would not fit a cart.
 */
function writePart(dir: string, part: string, copy: number): void {
  copyRpg(dir);
  for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
    const file = join(dir, name);
    if (name.endsWith(".png") && !name.endsWith("-tiles.png")) {
      const picture = decodePng(readFileSync(file));
      for (let red = 0; red < picture.rgba.length; red += 4) picture.rgba[red] ^= copy << 3;
      writeFileSync(file, encodePng(picture));
    } else if (name.endsWith(".ts")) {
      rewrite(file, (source) =>
        source
          .replace(/"(\.+\/(generated\/assets|class-id))"/g, '"../$1"')
          .replace(/\b(Sprites|Maps|Sounds)\./g, `$1.${part}`)
          .replace(/(addScene<\w+>\(")/g, `$1${part}`)
          .replace(/(addClass<\w+>\()/g, `$1${copy * 20} + `),
      );
    }
  }
}

function rewrite(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}
