import { TileTypeNumber } from "../../../assembly/interface/assets";
import type { Rectangle } from "../../display/screen";
import type { Run } from "./run";
import type { Workbench } from "./workbench";

export const BODY_COLOR: string = "#52f2ff";
export const REGION_COLOR: string = "#ff5ce1";
const SELECTED_COLOR: string = "#ffe14d";

/** A terrain type's name and colour. */
export interface TerrainKey {
  name: string;
  color: string;
}

const BUILT_IN_TERRAIN: [TileTypeNumber, TerrainKey][] = [
  [TileTypeNumber.Water, { name: "water", color: "#3d8bff" }],
  [TileTypeNumber.Mud, { name: "mud", color: "#ffa53d" }],
  [TileTypeNumber.Wall, { name: "wall", color: "#ff4757" }],
  [TileTypeNumber.Platform, { name: "platform", color: "#f4f45c" }],
];

/** By type number. Ground has none, as it is left clear. */
export function terrainKeys(customNames: string[] = []): Map<number, TerrainKey> {
  const custom = customNames.map((name, index): [number, TerrainKey] => [
    TileTypeNumber.FirstCustom + index,
    { name, color: `hsl(${280 + index * 222} 95% 68%)` },
  ]);
  return new Map([...BUILT_IN_TERRAIN, ...custom]);
}

/** Draws the overlays that are switched on, on a canvas that lies over the screen. */
export function drawOverlays(canvas: HTMLCanvasElement, workbench: Workbench): void {
  const { run, switches, selected } = workbench;
  const isWanted = (["terrain", "regions", "bodies"] as const).some((name) => switches.has(name));
  canvas.hidden = !run || (!isWanted && selected === undefined);
  if (!run || canvas.hidden) return;

  // Setting the size also clears it. It is in device pixels, so that lines stay thin.
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const mark = marker(canvas.getContext("2d")!, canvas.width / run.screen.width);
  if (switches.has("terrain")) markTerrain(mark, run, workbench.build?.draft.tileTypes);
  if (switches.has("regions")) {
    for (const window of run.stats?.windows ?? []) mark(window, REGION_COLOR, 0.2);
  }
  const camera = run.probe.camera;
  for (const { id, x, y, body } of run.probe.objects()) {
    const box = body ?? { x: x - 1, y: y - 1, width: 2, height: 2 };
    const onScreen = { ...box, x: box.x - camera.x, y: box.y - camera.y };
    if (id === selected) mark(onScreen, SELECTED_COLOR, 0.35);
    else if (body && switches.has("bodies")) mark(onScreen, BODY_COLOR, 0.2);
  }
}

type Mark = (box: Rectangle, color: string, opacity: number) => void;

/** Tints a box of the screen's pixels, and outlines it on the inside. */
function marker(context: CanvasRenderingContext2D, scale: number): Mark {
  const line = (context.lineWidth = Math.round(devicePixelRatio));
  return (box, color, opacity) => {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((n) => n * scale);
    context.fillStyle = context.strokeStyle = color;
    context.globalAlpha = opacity;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
    context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
  };
}

function markTerrain(mark: Mark, { probe, screen }: Run, customNames?: string[]): void {
  const keys = terrainKeys(customNames);
  const { camera, tileSize } = probe;
  const { width, height } = tileSize;
  if (width === 0) return;
  const [right, bottom] = [camera.x + screen.width, camera.y + screen.height];
  for (let row = Math.floor(camera.y / height); row * height < bottom; row++) {
    for (let column = Math.floor(camera.x / width); column * width < right; column++) {
      const key = keys.get(probe.terrainTypeAt(column, row));
      const cell = { x: column * width - camera.x, y: row * height - camera.y, width, height };
      if (key) mark(cell, key.color, 0.35);
    }
  }
}
