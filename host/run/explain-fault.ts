import { join } from "node:path";
import { shownPath } from "../project/user-file";
import { GameFault } from "../runtime/game-fault";
import { UserError } from "../user-error";
import { runOnNode, type NodeRun } from "./run-node";

/**
 * Puts the game's file and line in front of a fault from any host. An optimised cart no longer
 * knows them, but a run is deterministic, so a replay of the draft stops at the same place.
 */
export async function explainFault(
  message: string,
  dir: string,
  replay: Omit<NodeRun, "cart">,
): Promise<UserError> {
  const { buildGame } = await import("../build/build-game");
  const { cart, debug } = await buildGame(dir, { draft: true });
  const fault: unknown = await runOnNode({ ...replay, cart, debug }).catch((error) => error);
  const same = fault instanceof GameFault && fault.message === message ? fault : undefined;
  const [place, report] = [same?.location, same?.report ?? message];
  if (!place) return new UserError(`${shownPath(dir)}: ${report}`);
  return new UserError(
    `${shownPath(join(dir, place.file))}:${place.line}:${place.column}: ${report}`,
  );
}
