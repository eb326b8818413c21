import type { FrameStats } from "../display/display";
import type { DebugInfo } from "../runtime/debug-info";
import type { GameMachine } from "../runtime/machine";

/** A figure over all ticks of a run. */
export interface Spread {
  mean: number;
  p99: number;
  max: number;
}

/** What a run on Node measures. */
export interface Measures {
  /** Executed wasm instructions per tick, counted. */
  instructions: Spread;
  /** Bus time per frame, modelled. */
  busMilliseconds: Spread;
  /** The costliest functions, with their mean instructions per tick. */
  profile?: { name: string; instructions: number }[];
}

/** What `run` prints. */
export interface RunSummary extends Partial<Measures> {
  frames: number;
  frameHash: string;
  host: string;
  board: string;
  /** With a server: the most players that were seen at once. */
  players?: number;
}

const PROFILE_LENGTH = 20;

/** Gathers the measures of a run, tick by tick. */
export class Meter {
  private readonly instructions: number[] = [];
  private readonly busMilliseconds: number[] = [];
  private readonly byFunction: number[] = [];

  add(machine: GameMachine, stats: FrameStats | undefined): void {
    this.instructions.push(machine.instructions);
    this.busMilliseconds.push(1000 * (stats?.busSeconds ?? 0));
    const { byFunction } = this;
    machine.counts.forEach(
      (count, index) => (byFunction[index] = (byFunction[index] ?? 0) + count),
    );
  }

  /** With the debug info of a machine that counted by function, it includes the profile. */
  measures(debug?: DebugInfo): Measures {
    const ticks = this.instructions.length;
    const profile = debug?.functions
      .map(({ name }, index) => ({
        name,
        instructions: Math.round(this.byFunction[index] / ticks),
      }))
      .filter(({ instructions }) => instructions > 0)
      .sort((a, b) => b.instructions - a.instructions)
      .slice(0, PROFILE_LENGTH);
    return {
      instructions: spreadOf(this.instructions, 0),
      busMilliseconds: spreadOf(this.busMilliseconds, 2),
      profile,
    };
  }
}

/** A summary as text. */
export function describeRun(summary: RunSummary): string {
  const { frames, host, board, frameHash, instructions, busMilliseconds, profile = [] } = summary;
  const line = (title: string, spread?: Spread): string[] =>
    spread ? [`${title}: mean ${spread.mean}, 99% within ${spread.p99}, most ${spread.max}`] : [];
  return [
    `Ran ${frames} ${frames === 1 ? "frame" : "frames"} on ${host}, as ${board}. Frame hash ${frameHash}.`,
    ...(summary.players ? [`Most players at once: ${summary.players}`] : []),
    ...line("Wasm instructions per tick", instructions),
    ...line("Bus ms per frame, modelled", busMilliseconds),
    ...profile.map(({ name, instructions }) => `${`${instructions}`.padStart(9)}  ${name}`),
  ].join("\n");
}

/** Rounded to so many digits. */
export function spreadOf(values: number[], digits: number): Spread {
  const sorted = Float64Array.from(values).sort();
  const round = (value: number): number => Number(value.toFixed(digits));
  return {
    mean: round(sorted.reduce((sum, value) => sum + value, 0) / sorted.length),
    p99: round(sorted[Math.ceil(0.99 * sorted.length) - 1]),
    max: round(sorted[sorted.length - 1]),
  };
}
