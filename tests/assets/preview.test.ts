import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { decodePng, encodePng } from "../../host/assets/picture/png";
import { previewFile, writePreview } from "../../host/assets/preview/preview";
import { runCli } from "../support/cli";
import { difference } from "./support/compare";
import { objects, SHEET, tiledMap, tiles, tileset } from "./support/maps";
import { letters, png } from "./support/pictures";
import { refusal, writeFiles } from "./support/projects";
import { gifFile } from "./support/writers";

test("the command writes a frame, and names the frames there are", async () => {
  const cwd = writeFiles({
    "été 1.gif": gifFile(3, 1, [
      { rows: "R..", delay: 5 },
      { rows: "KW", delay: 5 },
    ]),
  });
  const run = (frame: string) =>
    runCli(["preview", "été 1.gif", "-o", "out.png", "--frame", frame], { cwd });
  expect(await run("1")).toMatchObject({ code: 0, stdout: "Wrote out.png, 3×1.\n" });
  expect(letters(decodePng(readFileSync(path.join(cwd, "out.png"))))).toBe("KW.");
  expect(await run("2")).toMatchObject({
    code: 1,
    stderr: "été 1.gif: it has no frame 2, but frames 0 to 1. Change --frame.\n",
  });
});

test("a picture larger than the screen is drawn whole, with alpha kept from 128 up", async () => {
  const rgba = new Uint8Array(701 * 499 * 4).map((_, at) => (at * 2654435761) / 65536);
  const large = { width: 701, height: 499, rgba };
  const { picture } = await previewFile(
    path.join(writeFiles({ "a.png": encodePng(large) }), "a.png"),
  );
  expect(difference(picture, large)).toBe("");
});

test("a map needs no project, and says what it leaves out", async () => {
  const layers = [
    tiles([1, 0]),
    objects([{ gid: 2, type: "Ghost", x: 2, y: 2 }]),
    objects([{ type: "Zone" }], { name: "zones" }),
  ];
  const map = tiledMap(layers, { tilesets: [tileset({ tiles: [{ id: 0, type: "ice" }] })] });
  const { picture, notes } = await previewFile(
    path.join(writeFiles({ "a.json": map, "sheet.png": SHEET }), "a.json"),
  );
  expect(letters(picture)).toBe("RRGG RRGG");
  expect(notes).toEqual([expect.stringContaining('"zones"')]);
});

test("a preview never replaces its own source", async () => {
  const file = path.join(writeFiles({ "a.png": png("r") }), "a.png");
  expect(await refusal(writePreview(file, file, 0))).toContain("would replace it");
  expect(letters(decodePng(readFileSync(file)))).toBe("r");
});
