import { Found } from "../collision/found";
import { DisplayList } from "../graphics/display-list";
import { advanceInput } from "../input/input";
import { Fault } from "../interface/faults";
import { GameStatus, NO_POINTER, Setup } from "../interface/game";
import { TICK_SECONDS } from "../level/updating";
import { collectUnderPressure } from "../support/collector";
import { raise } from "../support/fault";
import { Features } from "../support/features";
import { ReferenceList } from "../support/reference-list";
import { setupText } from "../support/setup";
import { advanceChanges, Changes, drawTransition } from "./change";
import { Manager } from "./manager";
import { Scene } from "./scene";
import { SceneKind, SceneStack } from "./scene-stack";

export const NORMAL_SPEED: i32 = 256;

export class Loop {
  static status: GameStatus = GameStatus.Starting;
  static ticks: i32 = 0;
  static speed: i32 = NORMAL_SPEED;
  /** A server draws nothing, and a client's scene runs no rules. */
  static headless: bool = false;
  static mirrored: bool = false;
  @lazy static readonly managers: ReferenceList = new ReferenceList();
}

let credit: i32 = 0;
// Input that arrived while a slowed game waited for its next step.
let unseenButtons: i32 = 0;
let unseenPointer: i32 = NO_POINTER;

/** What the host calls 60 times a second. */
export function tick(buttons: i32, pointer: i32): GameStatus {
  if (Loop.status == GameStatus.Starting) start();
  if (Features.speed) stepAtSpeed(buttons, pointer);
  else step(buttons, pointer);
  if (Loop.status == GameStatus.Running && !(Features.network && Loop.headless)) draw();
  return Loop.status;
}

function stepAtSpeed(buttons: i32, pointer: i32): void {
  unseenButtons |= buttons;
  if (pointer != NO_POINTER) unseenPointer = pointer;
  for (credit += Loop.speed; credit >= NORMAL_SPEED; credit -= NORMAL_SPEED) {
    step(unseenButtons | buttons, unseenPointer == NO_POINTER ? pointer : unseenPointer);
    unseenButtons = 0;
    unseenPointer = NO_POINTER;
  }
}

function managerCount(): i32 {
  return Features.managers ? Loop.managers.length : 0;
}

function start(): void {
  if (!SceneStack.kinds.length) raise(Fault.NoScenes);
  for (let index = 0; index < managerCount(); index++) Loop.managers.at<Manager>(index).init();
  Loop.status = GameStatus.Running;
  // A manager, or the game's top level, may have chosen the scene or loaded a save already.
  advanceChanges();
  if (SceneStack.top) return;
  const name = setupText(Setup.Scene);
  SceneStack.open(name.length ? SceneStack.kindOf(name) : SceneStack.kinds.at<SceneKind>(0));
}

function step(buttons: i32, pointer: i32): void {
  if (Loop.status == GameStatus.Exited) return;
  advanceInput(buttons, pointer);
  const managers = Loop.managers;
  Loop.ticks++;
  Found._stack.length = 0;
  for (let index = 0; index < managerCount(); index++) {
    managers.at<Manager>(index).update(TICK_SECONDS);
  }
  const scene = SceneStack.top;
  if (scene && !Changes.closing && !(Features.network && Loop.mirrored)) {
    scene.level.step();
    scene.update(TICK_SECONDS);
  }
  advanceChanges();
  collectUnderPressure();
  if (SceneStack.top || Changes.closing) return;
  for (let index = managerCount() - 1; index >= 0; index--) managers.at<Manager>(index).shutDown();
  Loop.status = GameStatus.Exited;
}

function draw(): void {
  const scenes = SceneStack.scenes;
  const lowest = SceneStack.lowestShown;
  if (lowest < 0) return;
  DisplayList.begin();
  for (let index = lowest; index < scenes.length; index++) {
    const scene = scenes.at<Scene>(index);
    scene.drawBackground();
    scene.level._draw();
    scene.draw();
  }
  for (let index = 0; index < managerCount(); index++) Loop.managers.at<Manager>(index).draw();
  drawTransition();
  const level = scenes.at<Scene>(lowest).level;
  DisplayList.setView(level._background, level._clock, level.camera._viewX, level.camera._viewY);
  DisplayList.end();
}
