import { encodePng } from "../assets/picture/png";
import { screenOf } from "../boards/screen";
import { UserError } from "../user-error";
import { writeOutput } from "../write-output";
import { toRgba } from "../display/color";
import { fileError } from "../project/user-file";
import { GifRecorder } from "../runtime/gif-recorder";
import { SaveStore } from "../runtime/save-store";
import { explainFault } from "./explain-fault";
import { runOnNode, type RunResult } from "./run-node";
import { planRun, type RunOptions, type RunPlan } from "./run-plan";
import { Meter, type Measures, type RunSummary } from "./summary";

interface Listeners {
  onFrame(pixels: Uint16Array): void;
  onLog(line: string): void;
}

type Outcome = (RunResult & { measures?: Measures; failure?: undefined }) | { failure: string };

/** Does what `spritelet run` asks for. The game's log goes to `onLog`. */
export async function runGame(
  path: string,
  options: RunOptions,
  onLog: (line: string) => void,
): Promise<RunSummary> {
  const plan = await planRun(path, options);
  const { game, board } = plan;
  const { width, height } = screenOf(board, game.cart.portrait);
  const gif = options.gif ? new GifRecorder(width, height) : undefined;
  const replay = { ...plan, saves: new SaveStore(plan.saves.saves) };
  const run = options.host === "node" ? runInNode : runInFirmware;

  const outcome = await run(plan, options, { onFrame: (pixels) => gif?.add(pixels), onLog });
  if (outcome.failure !== undefined) {
    const { failure } = outcome;
    throw game.built ? await explainFault(failure, path, replay) : fileError(path, failure);
  }
  const { frames, frameHash, pixels, measures } = outcome;
  if (options.screenshot) {
    await writeOutput(options.screenshot, encodePng({ width, height, rgba: toRgba(pixels) }));
  }
  if (options.gif && gif) await writeOutput(options.gif, gif.finish());
  return { frames, frameHash, host: options.host, board: board.id, ...measures };
}

async function runInNode(
  plan: RunPlan,
  { profile }: RunOptions,
  { onFrame, onLog }: Listeners,
): Promise<Outcome> {
  const meter = new Meter();
  try {
    const result = await runOnNode({
      ...plan,
      cart: plan.game.bytes,
      count: profile ? "functions" : "total",
      onLog,
      onFrame: (pixels, stats, machine) => {
        meter.add(machine, stats);
        onFrame(pixels);
      },
    });
    return { ...result, measures: meter.measures(profile ? plan.game.built?.debug : undefined) };
  } catch (error) {
    if (error instanceof UserError) return { failure: error.message };
    throw error;
  }
}

async function runInFirmware(
  { game, saves, ...plan }: RunPlan,
  { host, saveDir, spiTrace }: RunOptions,
  listeners: Listeners,
): Promise<Outcome> {
  const { runOnVirtualBoard } = await import("../firmware/run-virtual");
  if (spiTrace) await writeOutput(spiTrace, "");
  const engine = host === "native" ? "native" : "wamr";
  const files = { saveDir, saves: saves.saves, spiTrace };
  const { failure, ...result } = await runOnVirtualBoard({
    ...{ ...plan, ...files, ...listeners },
    engine,
    cart: game.bytes,
  });
  return failure === undefined ? result : { failure };
}
