import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { BuiltGame } from "../build/build-game";
import { encodeGame } from "../simulator/encode-game";
import type { DraftMessage } from "../simulator/workbench/messages";

/** What the page needs of a draft build. */
export async function describeDraft({ cart, debug, project }: BuiltGame): Promise<DraftMessage> {
  const files = new Set(
    debug.functions.flatMap(({ lines }) => lines.map(({ location }) => location.file)),
  );
  const read = (file: string): string =>
    new TextDecoder().decode(readFileSync(resolve(project.dir, file)));
  return {
    kind: "draft",
    game: await encodeGame(cart),
    debug,
    sources: Object.fromEntries([...files].map((file) => [file, read(file)])),
    tileTypes: project.settings.tileTypes,
  };
}
