import type { FrameStats } from "../../../host/display/display";
import { type NodeRun, runOnNode } from "../../../host/run/run-node";
import { GameFault } from "../../../host/runtime/game-fault";

/** What the virtual board must agree with: the same run in Node. */
export async function expectedOf(run: NodeRun) {
  const [stats, log] = [[] as FrameStats[], [] as string[]];
  const outcome: { frameHash?: string; failure?: string } = await runOnNode({
    ...run,
    onFrame: (_, frame) => void (frame && stats.push(frame)),
    onLog: (line) => log.push(line),
  }).catch((error) => {
    if (error instanceof GameFault) return { failure: error.message };
    throw error;
  });
  return { ...outcome, stats, log };
}
