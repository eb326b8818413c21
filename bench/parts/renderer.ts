// The renderer on generated scenes, in the worst case, and on the example games' lists.

import { TICKS_PER_SECOND } from "../../assembly/interface/game";
import { BAND_BYTES } from "../../assembly/interface/renderer";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildExample, EXAMPLES, readPlaythrough } from "../projects/examples";
import { buildFeaturesGame } from "../projects/features-game";
import { play } from "../projects/play";
import { measureBusTime } from "../renderer/bus-time";
import { fullRedrawInstructions, STRESS_SCENES } from "../renderer/figures";
import { hostileScenes } from "../renderer/hostile-scenes";
import { countRenderer, type FrameCounts } from "../renderer/instructions";
import { BENCH_SCREEN, type Scene } from "../renderer/scene";
import { stressScene } from "../renderer/stress-scenes";
import { BOARD, HERTZ, INTERPRETER_COST, NATIVE_TICK, TICK_BUDGET } from "../report/references";
import { amount, type Row } from "../report/row";
import { mean, percentile } from "../statistics";
import { busRow } from "./bus";

const PIXELS: number = BENCH_SCREEN.width * BENCH_SCREEN.height;
/** Quad SPI at 80 MHz, with no overhead. */
const FLASH_BYTES_A_TICK: number = 40e6 / TICKS_PER_SECOND;
const STRETCH: number = 50;

export async function rendererRows(): Promise<Row[]> {
  const rows: Row[] = [
    {
      what: "Full redraw, tiles and 30 sprites",
      ...{ figure: await fullRedrawInstructions(), unit: "rv32", method: "counted" },
      ...{ atMost: 165_000, baseline: "Pixeler 321,000", limit: amount(PIXELS) },
    },
    {
      what: "Pixel buffers",
      ...{ figure: (2 * BAND_BYTES) / 1024, unit: "KiB", method: "counted" },
      ...{ atMost: 24, baseline: "two canvases 300" },
    },
    ...(await worstCaseRows()),
    ...(await tickRateRows()),
  ];
  for (const [name, stress] of Object.entries(STRESS_SCENES)) {
    const scene = await stressScene(stress);
    const counts = (await countRenderer(scene)).slice(1);
    rows.push(busRow(`${name}: bus`, await measureBusTime(scene)));
    rows.push(processorRow(`${name}: CPU`, mean(instructionsOf(counts))));
  }
  for (const name of EXAMPLES) rows.push(...(await exampleRows(name)));
  return [...rows, await hostileRow()];
}

async function worstCaseRows(): Promise<Row[]> {
  const scene = await stressScene({ ...STRESS_SCENES["every pixel changes"], frames: 600 });
  const [times, [, ...counts]] = [await measureBusTime(scene), await countRenderer(scene)];
  const bus = times.map(({ busSeconds, fullFrame }) => 100 * (busSeconds / fullFrame - 1));
  const unhidden = counts.map(
    ({ beforePixels }) => (100 * beforePixels) / HERTZ / times[0].fullFrame,
  );
  const excess = { unit: "%", method: "modelled", atMost: 3, limit: "0" } as const;
  return [
    { what: "Worst case: bus time beyond a full frame's", figure: Math.max(...bus), ...excess },
    {
      what: "Worst case: that with unhidden CPU, mean",
      figure: mean(bus) + mean(unhidden),
      ...excess,
    },
  ];
}

/** On one core, with every tick as dear as the examples' budget and every frame a full one. */
async function tickRateRows(): Promise<Row[]> {
  const { ticks, frames, seconds, failure } = await runOnVirtualBoard({
    cart: (await buildFeaturesGame()).cart,
    board: await loadBoard(BOARD),
    scene: "flicker",
    frames: 60 * TICKS_PER_SECOND,
    schedule: "one-core",
    tickMicroseconds: Math.ceil((1e6 * TICK_BUDGET * INTERPRETER_COST) / HERTZ),
  });
  if (failure) throw new Error(failure);
  const figure = Math.round((10 * ticks) / seconds) / 10;
  const baseline = `frames drawn ${amount(frames / seconds)}`;
  const what = "Worst case: ticks a second, one core";
  return [{ what, figure, unit: "Hz", method: "modelled", atLeast: TICKS_PER_SECOND, baseline }];
}

async function exampleRows(name: string): Promise<Row[]> {
  const game = await buildExample(name);
  const { lists } = await play(game, readPlaythrough(name));
  const scene: Scene = { screen: BENCH_SCREEN, pack: game.pack, lists };
  const counts = await countRenderer(scene);
  const flash = await countRenderer({ ...scene, lists: sampled(lists) }, { flash: true });
  // The first frame of each stretch follows a jump.
  const flashBytes = flash.filter((_, index) => index % STRETCH).map((frame) => frame.flashBytes);
  return [
    processorRow(`${name}: CPU, mean`, mean(instructionsOf(counts))),
    processorRow(`${name}: CPU, 99% of frames`, percentile(instructionsOf(counts), 99)),
    {
      what: `${name}: flash read a frame, mean`,
      ...{ figure: mean(flashBytes), unit: "B", method: "counted" },
      ...{ baseline: `a full picture ${amount(2 * PIXELS)}`, limit: amount(FLASH_BYTES_A_TICK) },
    },
  ];
}

/** Watching every access is slow, so it is done for one stretch of frames in six. */
function sampled(lists: Uint8Array[]): Uint8Array[] {
  return lists.filter((_, index) => Math.floor(index / STRETCH) % 6 === 0);
}

/** The dearest list that the renderer accepts. */
async function hostileRow(): Promise<Row> {
  const counts: FrameCounts[] = [];
  for (const scene of (await hostileScenes()).values())
    counts.push(...(await countRenderer(scene)));
  return processorRow("Dearest list known to pass: CPU", Math.max(...instructionsOf(counts)));
}

function processorRow(what: string, figure: number): Row {
  return { what, figure, unit: "rv32", method: "counted", limit: amount(NATIVE_TICK) };
}

function instructionsOf(counts: FrameCounts[]): number[] {
  return counts.map(({ instructions }) => instructions);
}
