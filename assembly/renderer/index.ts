// The renderer module: display lists in, steps for the panel out. `../interface/renderer.ts`
// describes these exports.

import {
  LONG_TRANSACTION_MICROSECONDS,
  MAX_SCREEN_SIDE,
  RENDERER_ARENA_BYTES,
  RendererResult,
  ScrollAxis,
  SHORT_TRANSACTION_MICROSECONDS,
  StepKind,
} from "../interface/renderer";
import { ARENA_END, LISTS, STEP } from "./arena";
import { checkList } from "./check/check-list";
import { checkPack } from "./check/check-pack";
import { List } from "./list";
import { Effort } from "./plan/effort";
import { Plan } from "./plan/plan";
import { Screen } from "./screen";
import { forgetPanel, startSteps, takeStep, writeStep } from "./send/steps";

const enum Phase {
  Unconfigured,
  Idle,
  Submitted,
  Sending,
}

/** Columns, rows and the write command take five short transactions, of 11 bytes in all. */
const WINDOW_TRANSACTIONS: i32 = 5;
const WINDOW_COMMAND_BYTES: i32 = 11;

let phase: Phase = Phase.Unconfigured;
/** The list that was accepted last. */
let list: usize = LISTS;
/** Whether the panel shows all of the list before that one, or of that one once the phase is Idle. */
let panelKnown: bool = false;

export function configure(
  width: i32,
  height: i32,
  scrollAxis: i32,
  twelveBit: i32,
  clockHz: i32,
  assets: usize,
  assetsSize: u32,
): RendererResult {
  assert(ARENA_END <= usize(RENDERER_ARENA_BYTES));
  phase = Phase.Unconfigured;
  if (min(width, height) < 1 || max(width, height) > MAX_SCREEN_SIDE)
    return RendererResult.BadScreen;
  if (scrollAxis < 0 || scrollAxis > ScrollAxis.Y || clockHz < 1) return RendererResult.BadScreen;
  if (!checkPack(assets, assetsSize)) return RendererResult.BadAssets;
  Screen.width = width;
  Screen.height = height;
  Screen.scrollAxis = scrollAxis;
  Screen.twelveBit = twelveBit != 0;
  const pixelsPerMillisecond = clockHz / 16000;
  const commands = WINDOW_TRANSACTIONS * SHORT_TRANSACTION_MICROSECONDS;
  Screen.bandCost = (LONG_TRANSACTION_MICROSECONDS * pixelsPerMillisecond) / 1000;
  Screen.windowCost =
    Screen.bandCost + (commands * pixelsPerMillisecond) / 1000 + WINDOW_COMMAND_BYTES / 2;
  phase = Phase.Idle;
  panelKnown = false;
  return RendererResult.Ok;
}

export function listBuffer(): usize {
  return List.other(list);
}

export function submit(length: i32): i32 {
  if (phase == Phase.Unconfigured) return RendererResult.BadAssets;
  // An unfinished frame has lost the list that it started from.
  if (phase != Phase.Idle) invalidate();
  const result = checkList(listBuffer(), length);
  if (result != RendererResult.Ok) return result;
  list = listBuffer();
  phase = Phase.Submitted;
  return result;
}

export function nextStep(): usize {
  if (phase == Phase.Submitted) {
    if (panelKnown) {
      Plan.update(List.other(list), list);
    } else {
      forgetPanel();
      Effort.reset();
      Plan.fullRedraw(0);
    }
    panelKnown = true;
    startSteps();
    phase = Phase.Sending;
  }
  if (phase != Phase.Sending) writeStep(StepKind.Done, 0);
  else if (takeStep(list) == StepKind.Done) phase = Phase.Idle;
  return STEP;
}

export function invalidate(): void {
  panelKnown = false;
}
