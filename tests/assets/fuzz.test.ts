// Damages files at random. Each must then import and pack, or be refused with a UserError.
// FUZZ_RUNS and FUZZ_SEED set up a longer search.
import { setImmediate } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodePack } from "../../host/pack/encode-pack";
import { UserError } from "../../host/user-error";
import {
  ldtkLayer,
  ldtkLevel,
  ldtkProject,
  objects,
  property,
  tiledMap,
  tiles,
  tileset,
  tmx,
} from "./support/maps";
import { join, png, u32 } from "./support/pictures";
import { collect, writeFiles, writeProject } from "./support/projects";
import { ase, bdfFile, bmpFile, gifFile } from "./support/writers";

const numRuns = Number(process.env.FUZZ_RUNS ?? 120);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const properties = [
  property("name", "string", "a"),
  property("n", "int", 1),
  property("c", "color", "#102030"),
  property("l", "list", [property("", "object", 1)]),
];
const box = { x: 0, y: 0, w: 2, h: 2 };
const base64 = (bytes: Buffer) => bytes.toString("base64");
const field = (__type: string, __value: unknown) => ({ __identifier: __type, __type, __value });

const SEEDS: [kind: string, name: string, content: Uint8Array | string | object][] = [
  ["sprites", "a.png", png("RG. rWK")],
  [
    "sprites",
    "runs.bmp",
    bmpFile([3, 2, 8, 1], [0xff, 0xff00], [2, 1, 0, 2, 1, 0, 0, 0, 0, 3, 0, 1, 0, 0, 0, 1]),
  ],
  ["sprites", "masks.bmp", bmpFile([2, 1, 16, 3], [0xf800, 0x7e0, 0x1f], [1, 2, 3, 4])],
  [
    "sprites",
    "a.gif",
    gifFile(
      4,
      2,
      [
        { rows: "RRRR RRGG", delay: 5, disposal: 3 },
        { rows: "B.", x: 1, disposal: 2 },
      ],
      0,
    ),
  ],
  [
    "sprites",
    "a.aseprite",
    ase.file(
      [
        [
          ase.palette("RG"),
          ase.tileset(".. .. RG BW"),
          ase.layer({ type: 1 }),
          ase.layer({ level: 1 }),
          ase.layer({ type: 2, mode: 12 }),
          ase.cel(1, "RG"),
          ase.tilemap(2, [1, 0x20000001]),
          ase.tags(["a", 0, 1, 2]),
          ase.slice("body", [0, 0, 1, 1]),
        ],
        [ase.link(1, 0)],
      ],
      { width: 4, height: 2, flags: 3 },
    ),
  ],
  [
    "sprites",
    "a.json",
    {
      frames: [{ frame: box, spriteSourceSize: box, sourceSize: box, rotated: true, duration: 50 }],
      meta: {
        image: "sheet.png",
        frameTags: [{ name: "a", from: 0, to: 0 }],
        slices: [{ name: "b", keys: [{ bounds: box }] }],
      },
    },
  ],
  [
    "fonts",
    "a.bdf",
    bdfFile(
      [65, 200],
      'FONT_ASCENT 5\nFONT_DESCENT 1\nCHARSET_REGISTRY "ISO8859"\nCHARSET_ENCODING "2"\n',
    ),
  ],
  [
    "maps",
    "a.tmx",
    tmx(
      `<group offsetx="1" tintcolor="#ffffff"><layer width="2" height="1"><data encoding="csv">1,2</data></layer></group>
    <layer opacity="0.5"><data encoding="base64" compression="zlib">${base64(deflateSync(u32(4, 0)))}</data></layer>
    <imagelayer repeatx="1" parallaxx="0.5"><image source="sheet.png" trans="ff0000"/></imagelayer>
    <objectgroup><object id="1" gid="4" x="1" y="2" width="3" height="3" rotation="30"/><object type="Hero"><polygon points="0,0 1,2"/>
    <properties><property name="a" type="class"><properties><property name="b" type="float" value="1"/></properties></property></properties></object></objectgroup>`,
      'width="2" height="1" backgroundcolor="#000000"',
    ),
  ],
  [
    "maps",
    "a.tmj",
    tiledMap(
      [
        tiles([], { offsetx: 3, chunks: [{ x: -1, y: 0, width: 2, height: 1, data: [1, 2] }] }),
        tiles(base64(join(u32(0xfd2fb528), [0x20, 8, 65, 0, 0], u32(1, 3))), {
          compression: "zstd",
          opacity: 0.5,
        }),
        objects([{ id: 1, gid: 2, x: 1, y: 2, width: 2, height: 3, rotation: 0, properties }], {
          parallaxx: 0.5,
        }),
      ],
      {
        infinite: true,
        backgroundcolor: "#000000",
        parallaxoriginx: 1,
        properties,
        tilesets: [
          tileset({
            margin: 0,
            spacing: 0,
            tileoffset: { x: 0, y: 0 },
            fillmode: "preserve-aspect-fit",
            tiles: [
              { id: 0, type: "wall", properties },
              {
                id: 1,
                image: "sheet.png",
                x: 1,
                width: 3,
                animation: [
                  { tileid: 0, duration: 50 },
                  { tileid: 1, duration: 90 },
                ],
              },
            ],
          }),
        ],
      },
    ),
  ],
  [
    "maps",
    "a.ldtk",
    ldtkProject(
      [
        ldtkLevel(
          "One",
          [
            ldtkLayer({
              entityInstances: [
                {
                  __identifier: "Hero",
                  iid: "a",
                  px: [1, 1],
                  width: 2,
                  height: 2,
                  fieldInstances: [
                    field("Array<Int>", [1]),
                    field("Color", "#102030"),
                    field("EntityRef", { entityIid: "a", levelIid: "One" }),
                  ],
                },
              ],
            }),
            ldtkLayer({
              __tilesetDefUid: 2,
              intGridCsv: [1, 2],
              gridTiles: [{ px: [1, 0], src: [2, 0], f: 1, t: 1, a: 0.5 }],
            }),
          ],
          {
            bgRelPath: "sheet.png",
            __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 4, 2] },
          },
        ),
      ],
      { parallaxFactorY: 0 },
      { padding: 0, customData: [{ tileId: 1, data: "name=a" }] },
    ),
  ],
  [
    "",
    "spritelet.json",
    {
      id: "a",
      tileTypes: ["lava"],
      sprites: {
        a: {
          file: "sheet.png",
          frameWidth: 2,
          frameHeight: 2,
          margin: 0,
          spacing: 0,
          colorKey: "#ff0000",
          body: { top: 1 },
          fps: 8,
          animations: { b: { frames: [1] } },
        },
      },
    },
  ],
];

const VALUES = [
  "0",
  "-1",
  "1",
  "3",
  "0.5",
  "255",
  "300",
  "70000",
  "4294967295",
  "1e300",
  "1e999",
  '""',
  '"x"',
  '"."',
  "null",
  "true",
  "[]",
  "{}",
  "[null]",
  '{"toString":0}',
];
const TOKEN = /(?<=:)"[^"]*"|\[[^[\]{}]*\]|-?\b[\d.]+\b/g;

/** Most changes to text replace a whole value, which leaves it well-formed for the code behind the parser. */
function damage(bytes: Buffer, [kind, place, value]: number[], isText: boolean): Buffer {
  const at = place % (bytes.length || 1);
  if (kind === 0) return bytes.subarray(0, at);
  if (kind === 1) return join(bytes.subarray(0, at), bytes.subarray(at + 1 + (value % 8)));
  if (kind === 2 || !isText) {
    const byte = kind % 2 ? [0, 1, 2, 0x7f, 0x80, 0xff][value % 6] : value & 255;
    return join(bytes.subarray(0, at), [byte], bytes.subarray(at + 1));
  }
  let countdown = place % (bytes.toString().match(TOKEN)?.length ?? 1);
  return Buffer.from(
    bytes
      .toString()
      .replace(TOKEN, (token) => (countdown-- === 0 ? VALUES[value % VALUES.length] : token)),
  );
}

test.each(SEEDS)(
  "damaged %s %s",
  async (kind, name, content) => {
    const isText = !(content instanceof Uint8Array);
    const original = Buffer.from(
      isText && typeof content !== "string" ? JSON.stringify(content) : (content as string),
    );
    const dir = writeProject(kind ? { [kind]: { a: name } } : {}, { [name]: original });
    await collect(dir);

    let refused = 0;
    const changes = fc.array(fc.noBias(fc.tuple(fc.nat(15), fc.nat(1e6), fc.nat(1e6))), {
      minLength: 1,
      maxLength: 3,
    });
    const importsOrIsRefused = fc.asyncProperty(changes, async (list) => {
      writeFiles(
        { [name]: list.reduce((bytes: Buffer, change) => damage(bytes, change, isText), original) },
        dir,
      );
      const collected = await collect(dir).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        refused++;
      });
      if (collected) encodePack(collected.set);
      // Lets the test runner hear from this worker.
      await setImmediate();
    });
    await fc.assert(importsOrIsRefused, { numRuns, seed, endOnFailure: true });
    expect(refused).toBeGreaterThan(0);
  },
  numRuns * 1000,
);
