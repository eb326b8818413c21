import type { Fit } from "../../boards/budget";
import type { Sample } from "./forecast";

/** The forecast in plain words. */
export interface Verdict {
  level: "waiting" | "good" | "warn" | "bad";
  title: string;
  detail: string;
}

export const SMOOTH_FPS: number = 55;

/** Both are absent until the optimised build has arrived and run for a moment. */
export function judge(sample: Sample | undefined, fit: Fit | undefined): Verdict {
  if (fit?.problem) return { level: "bad", title: "Does not fit this board", detail: fit.problem };
  if (!sample || !fit) {
    return {
      level: "waiting",
      title: "Measuring…",
      detail: "CPU and RAM need the optimised build.",
    };
  }
  const { fps, speed } = sample;
  const cure = cureFor(sample);
  if (speed < 0.97) {
    const title = `Will not keep up: ${Math.round(speed * 100)}% speed`;
    return { level: "bad", title, detail: cure };
  }
  if (fps < SMOOTH_FPS) {
    const title = `Drops frames: ${Math.round(fps)} of 60 a second`;
    return { level: "warn", title, detail: `The game keeps its speed. ${cure}` };
  }
  return {
    level: "good",
    title: "Keeps up",
    detail: "The game runs at full speed, and the board draws all or nearly all of its frames.",
  };
}

/** Blames whatever would take the most time at 60 frames a second. */
function cureFor({ gameMs, rendererMs, busMs }: Sample): string {
  const most = Math.max(gameMs, rendererMs, busMs);
  if (most === gameMs) return "The CPU is the limit: do less in each tick, or flash with --native.";
  if (most === busMs) return "The bus is the limit: change less of the screen in each frame.";
  return "Drawing is the limit: use fewer moving layers, and fewer turned or scaled sprites.";
}
