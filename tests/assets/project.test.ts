import path from "node:path";
import { expect, test } from "vitest";
import type { FontAsset, SpriteAsset } from "../../host/assets/model";
import { loadProject } from "../../host/project/project";
import { temporaryDir } from "../support/games";
import { tiledMap, tiles, tileset, objects } from "./support/maps";
import { letters, png } from "./support/pictures";
import { collect, refusal, writeFiles, writeProject } from "./support/projects";
import { bdfFile } from "./support/writers";

test("only the id is required", async () => {
  const { settings, mainFile, dir } = await loadProject(writeProject({}));
  expect(settings).toMatchObject({ title: "test", memoryPages: 1, portrait: false, sprites: {} });
  expect(mainFile).toBe(path.join(dir, "game.ts"));
});

test("a folder without settings says how to make a game", async () => {
  expect(await refusal(loadProject(temporaryDir()))).toMatch(/no spritelet.json.*spritelet new/);
});

test.each([
  ['{ "id": "a", "sprite": {} }', 'unknown setting "sprite". Did you mean "sprites"?'],
  [
    '{ "id": "a", "sprites": { "b": { "flie": "b.png" } } }',
    '"sprites.b": unknown setting "flie". Did you mean "file"?',
  ],
  ['{ "id": "a", "sprites": { "my-hero": "b.png" } }', "a name must be letters"],
  ['{ "id": "a", "memoryPages": "2" }', '"memoryPages": this must be a number, not "2"'],
  ['{ "id": "a", "memoryPages": 0 }', '"memoryPages": this must be at least 1, not 0'],
  ["{}", '"id": this is missing'],
  ['{\n"id": "a",\n}', "line 3: a name in double quotes should come here"],
  ['{ "id": "a",\n"id": "b" }', 'line 2: "id" is given twice'],
  ['{ "id": "a", "main": "src\\game.ts" }', "Write paths with /"],
  ['{ "id": "a" // mine\n}', "JSON has no comments"],
  ['{ "id": "a", "main": "gmae.ts" }', 'Did you mean "game.ts"?'],
  ['{ "id": "a", "sprites": { "b": "shet.png" } }', 'Did you mean "sheet.png"?'],
  ['{ "id": "a", "sprites": { "b": "C:/Users/me/b.png" } }', "relative path"],
  ['{ "id": "a", "sprites": { "default": "sheet.png" } }', "code cannot use as a name"],
  ['{ "id": "a", "tileTypes": ["Wall"] }', '"Wall" is a terrain type already'],
  [Buffer.from('\ufeff{ "id": "a" }', "utf16le"), "not UTF-8"],
])("%s is refused", async (settings, message) => {
  const error = await refusal(collect(writeProject({}, { "spritelet.json": settings })));
  expect(error).toContain("spritelet.json: ");
  expect(error).toContain(message);
});

test("a project saved on Windows or a Mac is read alike", async () => {
  const settings = {
    id: "a",
    sprites: { hero: "Mes Dessins\\H\u00e9ros.PNG" },
    fonts: { small: "f.bdf" },
  };
  const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const { asset, files } = await collect(
    writeProject(
      {},
      {
        "spritelet.json": windows(JSON.stringify(settings, null, 2)),
        "mes dessins/he\u0301ros.png": png("RG"),
        "f.bdf": windows(bdfFile([65])),
      },
    ),
  );
  expect(letters(asset<SpriteAsset>("hero").frames[0].picture)).toBe("RG");
  expect([...asset<FontAsset>("small").glyphs.keys()]).toEqual([65]);
  expect(files[0]).toContain("mes dessins");
});

test("names that clash are refused with both origins", async () => {
  const hero = { file: "sheet.png", animations: { walk: { frames: [0] } } };
  expect(
    await refusal(collect(writeProject({ sprites: { hero, heroWalk: "sheet.png" } }))),
  ).toContain(
    'sprite "heroWalk" and animation "walk" of sprite "hero" would both be Sprites.heroWalk',
  );
});

test("a game's own tile types become masks", async () => {
  const { namesSource } = await collect(writeProject({ tileTypes: ["lava", "thin_ice"] }));
  expect(namesSource).toContain("enum CustomTileType {\n  Lava = 32,\n  ThinIce = 64,\n}");
});

test("collecting again imports just what has changed", async () => {
  const map = tiledMap([tiles([1, 1]), objects([{ type: "Coin" }])], { tilesets: [tileset()] });
  const dir = writeProject(
    { sprites: { ball: "ball.png" }, maps: { world: "m.tmj" } },
    { "ball.png": png("R"), "m.tmj": map },
  );
  const first = await collect(dir);
  expect(first.files.map((file) => path.basename(file))).toEqual([
    "ball.png",
    "m.tmj",
    "sheet.png",
  ]);

  writeFiles({ "sheet.png": png("YY YY") }, dir);
  const second = await collect(dir);
  expect(second.asset("ball")).toBe(first.asset("ball"));
  expect(letters(second.set.tiles[0].frames[0].picture)).toBe("YY YY");

  const third = await collect(dir, new Map([["Coin", 9]]));
  expect(third.asset("world")).toMatchObject({ objects: [{ classId: 9 }] });
});
