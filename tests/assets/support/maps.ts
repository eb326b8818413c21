// Small Tiled and LDtk documents on a grid of 2×2 pixels.
import { png } from "./pictures";

/** Tiles 1 to 4: red, green, blue, and one whose corners differ. */
export const SHEET = png("RRGGBBRG RRGGBBBW");

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;

export const tileset = (more: object = {}) => ({
  firstgid: 1,
  name: "sheet",
  image: "sheet.png",
  tilewidth: 2,
  tileheight: 2,
  ...more,
});
export const tiles = (data: unknown, more: object = {}) => ({
  type: "tilelayer",
  name: "tiles",
  data,
  ...more,
});
export const objects = (list: object[], more: object = {}) => ({
  type: "objectgroup",
  name: "things",
  objects: list,
  ...more,
});
export const property = (name: string, type: string, value: unknown) => ({ name, type, value });

/** By default one row of two cells. */
export const tiledMap = (layers: object[], more: object = {}) => ({
  type: "map",
  width: 2,
  height: 1,
  tilewidth: 2,
  tileheight: 2,
  tilesets: [tileset()],
  layers,
  ...more,
});

export const tmx = (body: string, attributes = 'width="2" height="1"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" ${attributes} tilewidth="2" tileheight="2">
 <tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>
 ${body}
</map>`;

export const ldtkLayer = (more: object) => ({
  __identifier: "Terrain",
  __cWid: 2,
  __gridSize: 2,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  layerDefUid: 1,
  intGridCsv: [],
  ...more,
});

export const ldtkLevel = (
  identifier: string,
  layerInstances: object[] | null,
  more: object = {},
) => ({
  identifier,
  iid: identifier,
  pxWid: 4,
  pxHei: 2,
  __bgColor: "#0000ff",
  layerInstances,
  ...more,
});

export const ldtkProject = (levels: object[], layer: object = {}, sheet: object = {}) => ({
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, identifier: "Water", color: "#00ff00" },
          { value: 2, identifier: "stone", color: "#ffffff", groupUid: 1 },
          { value: 3, identifier: "walls", color: "#000000" },
        ],
        intGridValuesGroups: [{ uid: 1, identifier: "wall" }],
        ...layer,
      },
    ],
    tilesets: [
      { uid: 2, identifier: "Sheet", relPath: "sheet.png", tileGridSize: 2, __cWid: 4, ...sheet },
    ],
  },
  levels,
});
