import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { encodePng } from "../../host/assets/picture/png";
import { buildAssets, buildGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { temporaryDir, writeGame, type TestProject } from "../support/games";

const SCENE = `import { Game, Scene } from "spritelet";\nGame.addScene<Scene>("play");\n`;

const project = (source: string, more?: TestProject) => writeGame(source, more, temporaryDir());
const draftOf = (source: string, more?: TestProject) =>
  buildGame(project(source, more), { draft: true });
const dot = (red: number) =>
  encodePng({ width: 1, height: 1, rgba: Uint8Array.of(red, 0, 0, 255) });

describe("source that does not compile", () => {
  it.each([
    ['const n: i32 = "one";', /game\.ts:3:16: Type .* is not assignable/],
    ["const n = (1;", /game\.ts:3:\d+: '\)' expected/],
    ['import { x } from "./nowhere";', /game\.ts:3:\d+: File 'nowhere.ts' not found/],
    ["const t = 1;\nif (t) Date.now();", /game\.ts:4:8: Date\.now is not available/],
    ['const text = "Score " + 5;', /game\.ts:3:\d+: .* type 'String'\. Write `\$\{number\}`/],
    ["const a = 1.5; const b: f32 = a;", /game\.ts:3:\d+: .* Write <f32>\(value\)/],
    [
      'class Odd extends Scene { constructor(n: i32) { super(); } }\nGame.addScene<Odd>("odd");',
      /game\.ts:4:1: Expected 1 arguments.*instantiate/,
    ],
    ["enum ClassID { A = Math.abs(1) }", /game\.ts:3:16: Write this ClassID as a plain number/],
  ])("is refused at its line: %s", async (code, message) => {
    await expect(draftOf(SCENE + code)).rejects.toThrow(message);
  });

  it("is given the way out of each habit from TypeScript", async () => {
    const code = `import { Sprites } from "./generated/assets";
      class Odd extends Scene { update(): void {} }
      Game.addScene<Odd>("odd");
      for (const each of [1]) {}
      let x: i32 = 0; x += 1.5;
      Sprites.hero; Unknown.width;`;
    const { problems } = await draftOf(SCENE + code).catch((error) => error);
    const messages = problems.map(({ message }) => message).join("\n");
    expect(messages).toMatch(/must match the original: \(f32\) => void\./);
    expect(messages).not.toMatch(/overload/);
    for (const advice of ["no for…of", "call move", "come from spritelet.json", "Import it"]) {
      expect(messages).toContain(advice);
    }
    await expect(draftOf(`${SCENE}class A { n = 0; }`)).rejects.toThrow(/need types: score: i32/);
  });

  it("is told of each callback that has the wrong name, unless the game calls it", async () => {
    const code = `import { Actor } from "spritelet";
      class Hero extends Actor { draw(): void {} onCollision(): void {} start(): void {} spare(): void {} }
      class Odd extends Scene { init(): void {} onUpdate(): void {} }
      new Hero(1).start();
      Game.addScene<Odd>("odd");`;
    const { problems } = await draftOf(SCENE + code).catch((error) => error);
    const names = problems.map(({ message }) => message.match(/(?<=calls )\w+/g).join(">"));
    expect(names.sort()).toEqual([
      "draw>onDraw",
      "init>start",
      "onCollision>onCollide",
      "onUpdate>update",
    ]);
  });

  it("is found in another file, saved with a byte order mark and CRLF", async () => {
    const files = { "my src/é.ts": "\ufeff// Fine.\r\nnothing();\r\n" };
    await expect(draftOf(`${SCENE}import "./my src/é";`, { files })).rejects.toMatchObject({
      problems: [{ file: expect.stringMatching(/my src.é\.ts$/), line: 2, excerpt: "nothing();" }],
    });
  });

  it("is told how many pages its static data needs", async () => {
    await expect(draftOf(`${SCENE}store<u8>(memory.data(70000), 1);`)).rejects.toThrow(
      /spritelet\.json: .* raise "memoryPages" to 2/,
    );
  });
});

describe("a build", () => {
  it("reads the ClassID enum from any of the game's files", async () => {
    const files = { "ids/index.ts": "export const enum ClassID { A = 1, B, C = (B + 2) << 1, D }" };
    const { classIds } = await buildAssets(project('import "./ids";', { files }));
    expect(classIds).toEqual({ A: 1, B: 2, C: 8, D: 9 });
  });

  it("names an asset that is missing", async () => {
    const settings = { sprites: { hero: "art/hero.png" } };
    await expect(draftOf(SCENE, { settings })).rejects.toThrow(/spritelet\.json: .*art\/hero\.png/);
  });

  it("compiles again for a change of code or a damaged cache, and not for art", async () => {
    const dir = project(`${SCENE}import "./generated/assets";`, {
      settings: { sprites: { dot: "dot.png" } },
      files: { "dot.png": dot(255) },
    });
    const [cache, main] = [join(dir, "build/cache/game-draft"), join(dir, "game.ts")];
    const first = await buildGame(dir, { draft: true });
    const compiled = statSync(cache).mtimeMs;
    expect(first.files).toEqual(expect.arrayContaining([main, join(dir, "dot.png")]));
    expect(readCart(first.cart).network).toBe(false);

    writeFileSync(join(dir, "dot.png"), dot(16));
    expect((await buildGame(dir, { draft: true })).pack).not.toEqual(first.pack);
    expect(statSync(cache).mtimeMs).toBe(compiled);

    writeFileSync(cache, readFileSync(cache).subarray(0, 100));
    expect((await buildGame(dir, { draft: true })).wasm).toEqual(first.wasm);

    const send = 'import { sendDatagram } from "spritelet/assembly/interface/spritelet";';
    writeFileSync(main, `${SCENE}${send} sendDatagram(0, 0, 0);`);
    expect(readCart((await buildGame(dir, { draft: true })).cart).network).toBe(true);
  });
});
