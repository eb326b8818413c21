// Checks the importers against files saved by the real editors. Their licences keep those files out
// of this repository, so this runs where a folder of them lies beside it.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { WorkBudget } from "../../host/assets/limits";
import { loadLevels } from "../../host/assets/map/load-levels";
import { Vocabulary } from "../../host/assets/map/vocabulary";
import { decodePng } from "../../host/assets/picture/png";
import { previewFile } from "../../host/assets/preview/preview";
import { loadSound } from "../../host/assets/sound/load-sound";
import { Sources } from "../../host/assets/sources";
import { loadArtwork } from "../../host/assets/sprite/load-artwork";
import { PACKAGE_DIR } from "../../host/paths";
import { difference } from "./support/compare";

const SAMPLES = path.resolve(PACKAGE_DIR, "../shared/formats");
const names = existsSync(SAMPLES) ? (readdirSync(SAMPLES, { recursive: true }) as string[]) : [];
const at = (name: string) => path.join(SAMPLES, name);
const matching = (pattern: RegExp) => names.filter((name) => pattern.test(name)).sort();
const preview = async (name: string, frame = 0) => (await previewFile(at(name), frame)).picture;

/**
 * The Tiled that drew the pictures, 1.8.2, loses an image layer's repeat when it reads JSON. The
 * same map in XML has the right picture.
 */
const referenceOf = (name: string) =>
  name.replace("all_layer_types/map.json", "all_layer_types/map.tmx");

describe.runIf(existsSync(SAMPLES))("files from the real editors", () => {
  test.each(matching(/\.expected\.png$/))("%s", async (name) => {
    const [, stem, frame = 0] = /^(.*?)(?:\.frame(\d+))?\.expected\.png$/.exec(name)!;
    const input = [stem, `${stem}.bmp`, `${stem}.aseprite`].find((each) => names.includes(each))!;
    expect(
      difference(
        await preview(input, Number(frame)),
        decodePng(readFileSync(at(referenceOf(name)))),
      ),
    ).toBe("");
  });

  test.each(matching(/\.conf$/))("%s", async (name) => {
    const conf = readFileSync(at(name), "utf8");
    const values = (key: string) =>
      [...conf.matchAll(new RegExp(`^${key} = (.*)`, "gm"))].map((match) => match[1]);
    const beside = (file: string) => path.join(path.dirname(name), file);
    const input = beside(values("input")[0]);
    const { frames } = loadArtwork(at(input), new Sources());
    expect(frames).toHaveLength(values("pixels").length);
    for (const [frame, file] of values("pixels").entries()) {
      const rgba = readFileSync(at(beside(file)));
      const expected = { width: Number(values("width")), height: Number(values("height")), rgba };
      expect(difference(await preview(input, frame), expected)).toBe("");
    }
    values("delay").forEach((delay, frame) =>
      expect(frames[frame].milliseconds).toBe(Number(delay) * 10),
    );
  });

  test.each(matching(/^aseprite.*\.json$/))("%s equals the file it was exported from", (name) => {
    const source = [".ase", ".aseprite"].map((ending) => name.replace(".json", ending));
    const sheet = loadArtwork(at(name), new Sources());
    expect(loadArtwork(at(source.find((each) => names.includes(each))!), new Sources())).toEqual(
      sheet,
    );
  });

  test.each(matching(/^png.*\.png$/))("%s equals ImageMagick's reading", async (name) => {
    const picture = await preview(name);
    const rgba = execFileSync("convert", [
      at(name),
      "-set",
      "colorspace",
      "sRGB",
      "-depth",
      "8",
      "rgba:-",
    ]);
    expect(difference(picture, { ...picture, rgba })).toBe("");
  });

  const isMap = (name: string) => /\.tm[xj]$|map\.json$/.test(name) && !name.includes("hexagonal");
  const others = [...matching(/\.(ase|aseprite|bdf)$|pyxel.*gif$/), ...names.filter(isMap)];
  test.each(others.filter((name) => !names.includes(`${name}.expected.png`)))(
    "%s loads",
    async (name) => {
      expect((await preview(name)).width).toBeGreaterThan(0);
    },
  );

  test.each(matching(/\.ldtk$/))("every level of %s loads", async (name) => {
    const context = {
      sources: new Sources(),
      vocabulary: new Vocabulary(),
      budget: new WorkBudget(),
    };
    for (const [index, level] of loadLevels(at(name), context).entries()) {
      expect((await preview(name, index)).width).toBe(level.read().view.width);
    }
  });

  test.each(matching(/\.wav$/))("%s loads", async (name) => {
    expect((await loadSound(at(name))).kind).toBe("sample");
  });

  test.each(matching(/hexagonal.*\.tmx$/))("%s is refused by name", async (name) => {
    await expect(preview(name)).rejects.toThrow("hexagonal maps are not supported");
  });
});
