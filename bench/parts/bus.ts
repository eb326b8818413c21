// The bus time of the example games, from the SPI traces of their play-throughs.

import { loadBoard } from "../../host/boards/board";
import { screenOf } from "../../host/boards/screen";
import type { Rectangle } from "../../host/display/screen";
import { buildExample, readPlaythrough } from "../projects/examples";
import { play } from "../projects/play";
import { type TracedFrame, traceGame } from "../projects/trace";
import { measureBusTime } from "../renderer/bus-time";
import { type Motion, motionBetween } from "../renderer/figures";
import type { Scene } from "../renderer/scene";
import { BOARD } from "../report/references";
import { amount, type Row } from "../report/row";
import { mean, percentile } from "../statistics";

/** The part of the screen that each scrolling game's HUD can cover. */
const HUDS: Record<string, Rectangle> = {
  runner: { x: 4, y: 3, width: 76, height: 12 },
  rpg: { x: 4, y: 2, width: 72, height: 16 },
};
/** The default board with an ST7789, which takes 12-bit pixels, on an 80 MHz bus. */
const TWELVE_BIT_BOARD: string = "cyd-2usb";

export async function busRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of ["pong", "bomber"]) rows.push(...fixedRows(name, await trace(name, BOARD)));
  for (const name of Object.keys(HUDS)) {
    const traced = await trace(name, BOARD);
    rows.push(...(await sidewaysRows(name, traced)));
    rows.push(busRow(`${name}: whole play-through, mean`, traced.frames));
    if (name === "rpg") rows.push(verticalShareRow(name, traced), verticalRow(name, traced));
  }
  rows.push(verticalRow("rpg, 12 bits at 80 MHz", await trace("rpg", TWELVE_BIT_BOARD)));
  return rows;
}

/** Frame `i` shows list `i + 1`. */
interface Traced {
  frames: TracedFrame[];
  scene: Scene;
}

async function trace(name: string, boardId: string): Promise<Traced> {
  const [game, board] = [await buildExample(name), await loadBoard(boardId)];
  const playthrough = readPlaythrough(name);
  const { lists } = await play(game, playthrough);
  const scene = { screen: screenOf(board, game.project.settings.portrait), pack: game.pack, lists };
  return { frames: await traceGame(game, board, playthrough), scene };
}

function fixedRows(name: string, { frames }: Traced): Row[] {
  const row = busRow(`${name}: fixed camera, mean`, frames);
  const figure = row.figure / meanMilliseconds(frames, "changedLines");
  const what = `${name}: that over changed lines`;
  return [
    { ...row, atMost: 3.1 },
    { what, figure, unit: "×", method: "modelled", atMost: 0.5 },
  ];
}

async function sidewaysRows(name: string, { frames, scene }: Traced): Promise<Row[]> {
  const sideways = during("sideways", scene, frames);
  const bus = sideways.map(({ busSeconds }) => 1000 * busSeconds);
  // A trace does not say where on the screen a window lies, so this comes from the same plan in Node.
  const hud = during("sideways", scene, await measureBusTime(scene))
    .filter(({ scrolled }) => scrolled)
    .map(({ windows }) => windows.findLast((window) => overlap(window, HUDS[name])))
    .map((window) => 1000 * (window?.doneSeconds ?? 0));
  const time = { unit: "ms", method: "modelled" } as const;
  return [
    { ...busRow(`${name}: scrolling sideways, mean`, sideways), atMost: 7.7 },
    { what: `${name}: 99% of those frames`, figure: percentile(bus, 99), ...time, atMost: 16.6 },
    { what: `${name}: HUD back in place, worst`, figure: Math.max(...hud), ...time, atMost: 2 },
  ];
}

function verticalRow(name: string, { frames, scene }: Traced): Row {
  return busRow(`${name}: scrolling up or down, mean`, during("vertical", scene, frames));
}

/** What the camera's dead zone leaves. */
function verticalShareRow(name: string, { frames, scene }: Traced): Row {
  const figure = (100 * during("vertical", scene, frames).length) / frames.length;
  return { what: `${name}: frames that scroll up or down`, figure, unit: "%", method: "counted" };
}

function during<T>(motion: Motion, { lists }: Scene, frames: T[]): T[] {
  return frames.filter((_, index) => motionBetween(lists[index], lists[index + 1]) === motion);
}

/** Mean bus time beside its three references. */
export function busRow(what: string, frames: TracedFrame[]): Row {
  const shown = (field: keyof TracedFrame): string => amount(meanMilliseconds(frames, field));
  return {
    what,
    figure: meanMilliseconds(frames, "busSeconds"),
    unit: "ms",
    method: "modelled",
    baseline: `full ${shown("fullFrame")}, lines ${shown("changedLines")}`,
    limit: `pixels ${shown("changedPixels")}`,
  };
}

function meanMilliseconds(frames: TracedFrame[], field: keyof TracedFrame): number {
  return 1000 * mean(frames.map((frame) => frame[field]));
}

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
