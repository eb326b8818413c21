import { encodePng } from "../assets/picture/png";
import { screenOf } from "../boards/screen";
import { UserError } from "../user-error";
import { writeOutput } from "../write-output";
import { toRgba } from "../display/color";
import { JoinError, JoinWatch } from "../network/join-watch";
import { openUdpLink } from "../network/udp-link";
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

  const watch = plan.join && new JoinWatch(plan.join, plan.frames);
  const outcome = await run(plan, options, {
    onFrame: (pixels) => {
      gif?.add(pixels);
      watch?.onFrame();
    },
    onLog: (line) => {
      watch?.onLog(line);
      onLog(line);
    },
  });
  if (outcome.failure !== undefined) {
    const { failure } = outcome;
    // What a server sent cannot be replayed.
    throw game.built && !watch
      ? await explainFault(failure, path, replay)
      : fileError(path, failure);
  }
  const { frames, frameHash, pixels, measures } = outcome;
  if (options.screenshot) {
    await writeOutput(options.screenshot, encodePng({ width, height, rgba: toRgba(pixels) }));
  }
  if (options.gif && gif) await writeOutput(options.gif, gif.finish());
  return {
    frames,
    frameHash,
    host: options.host,
    board: board.id,
    players: watch?.players,
    ...measures,
  };
}

async function runInNode(
  plan: RunPlan,
  { profile }: RunOptions,
  { onFrame, onLog }: Listeners,
): Promise<Outcome> {
  const meter = new Meter();
  const udp = plan.join && (await openUdpLink(plan.join, plan.join.room));
  try {
    const result = await runOnNode({
      ...plan,
      cart: plan.game.bytes,
      count: profile ? "functions" : "total",
      network: udp?.link,
      realTime: udp !== undefined,
      onLog,
      onFrame: (pixels, stats, machine) => {
        meter.add(machine, stats);
        onFrame(pixels);
      },
    });
    return { ...result, measures: meter.measures(profile ? plan.game.built?.debug : undefined) };
  } catch (error) {
    if (error instanceof UserError && !(error instanceof JoinError))
      return { failure: error.message };
    throw error;
  } finally {
    udp?.close();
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
