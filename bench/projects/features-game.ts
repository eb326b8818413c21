import { join } from "node:path";
import { buildGame, type BuiltGame } from "../../host/build/build-game";
import { PACKAGE_DIR } from "../../host/paths";
import { writeOutput } from "../../host/write-output";
import { Random } from "../renderer/random";

const DIR: string = join(PACKAGE_DIR, "bench/engine/features");
const TILE: number = 16;
const [GROUND, WALL] = [1, 2];

/** Builds bench/engine/features, with two maps made from a seed. The small one has an RPG map's size. */
export async function buildFeaturesGame(): Promise<BuiltGame> {
  await writeOutput(join(DIR, "generated/small.tmj"), tiledMap(84, 25, 10, 4));
  await writeOutput(join(DIR, "generated/large.tmj"), tiledMap(264, 80, 100, 40));
  return buildGame(DIR);
}

/** A fifth of the cells are walls. The goal lies `distance` cells to the right of the start. */
function tiledMap(width: number, height: number, things: number, distance: number): string {
  const random = new Random(1);
  const data = Array.from({ length: width * height }, () => (random.chance(20) ? WALL : GROUND));
  const place = (column: number, row: number, fields: object): object => {
    data[row * width + column] = GROUND;
    return { x: column * TILE, y: row * TILE, width: TILE, height: TILE, ...fields };
  };
  const objects = [
    ...Array.from({ length: things }, () =>
      place(random.int(0, width - 1), random.int(0, height - 1), { type: "Thing" }),
    ),
    place(10, 12, { name: "start" }),
    place(10 + distance, 12, { name: "goal" }),
  ].map((object, index) => ({ ...object, id: index + 1 }));
  const size = { tilewidth: TILE, tileheight: TILE };
  const image = { image: "../../../../sprites/puff.png", imagewidth: 64, imageheight: 16 };
  const tiles = [{ id: WALL - 1, type: "wall" }];
  return JSON.stringify({
    ...{ type: "map", orientation: "orthogonal", width, height, ...size },
    tilesets: [{ firstgid: 1, name: "tiles", columns: 4, tilecount: 4, ...size, ...image, tiles }],
    layers: [
      { type: "tilelayer", name: "ground", width, height, data },
      { type: "objectgroup", name: "objects", objects },
    ],
  });
}
