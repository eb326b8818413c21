import { Fault } from "../interface/faults";
import { GameStatus } from "../interface/game";
import { clamp } from "../math/numbers";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { raise } from "../support/fault";
import { link, Use } from "../support/features";
import { requestChange } from "./change";
import { Loop, NORMAL_SPEED } from "./loop";
import { Manager } from "./manager";
import { Scene } from "./scene";
import { ALL_SCENES, SceneChange, SceneStack } from "./scene-stack";
import { Transition } from "./transition";

/**
 * The game as a whole. Its main file adds scenes, classes and managers at the top level. Changes
 * of scene happen when the tick is over, in the order in which they were asked for.
 */
export class Game {
  /** Whether it is starting, running or has exited. */
  static get status(): GameStatus {
    return Loop.status;
  }

  /** How many ticks it has run. */
  static get ticks(): i32 {
    return Loop.ticks;
  }

  /** The scene on top of the stack. */
  static get scene(): Scene | null {
    return SceneStack.top;
  }

  /** 1 is normal; from 1/16 to 8. It changes how often ticks run, never what a tick does. */
  static get speed(): f32 {
    return <f32>Loop.speed / <f32>NORMAL_SPEED;
  }

  static set speed(speed: f32) {
    link(Use.speed);
    Loop.speed = clamp(<i32>(speed * <f32>NORMAL_SPEED), NORMAL_SPEED / 16, NORMAL_SPEED * 8);
  }

  /** Names a scene class. The game starts in the first one that is added. */
  static addScene<T extends Scene>(name: string): void {
    SceneStack.addKind(name, nameof<T>(), (): Scene => instantiate<T>());
  }

  /** Says which class a ClassID stands for, so that maps, saves and `spawn` can make one. */
  static addClass<T extends GameObject>(classID: i32): void {
    Classes.add(classID, nameof<T>(), (): GameObject => instantiate<T>());
  }

  /** Adds a manager and returns it. Added to a running game, it is initialised at once. */
  static addManager<T extends Manager>(manager: T): T {
    link(Use.managers);
    manager._type = idof<T>();
    if (Game.findManager(idof<T>())) raise(Fault.AddedTwice, 0, 0, nameof<T>());
    Loop.managers.push(manager);
    if (Loop.status == GameStatus.Running) manager.init();
    return manager;
  }

  /** The manager of a class, from anywhere: `Game.manager<Inventory>()`. */
  static manager<T extends Manager>(): T {
    const manager = Game.findManager(idof<T>());
    if (!manager) raise(Fault.UnknownManager, 0, 0, nameof<T>());
    return changetype<T>(manager);
  }

  /** The topmost scene with this name that is on the stack. */
  static findScene(name: string): Scene | null {
    for (let index = SceneStack.scenes.length - 1; index >= 0; index--) {
      const scene = SceneStack.scenes.at<Scene>(index);
      if (scene.name == name) return scene;
    }
    return null;
  }

  /** Pauses the current scene, and starts another over it. */
  static push(name: string, transition: Transition | null = null): void {
    requestChange(new SceneChange(0, SceneStack.kindOf(name)), transition);
  }

  /** Ends the current scene, and resumes the one below. With none below, the game exits. */
  static pop(transition: Transition | null = null): void {
    requestChange(new SceneChange(1, null), transition);
  }

  /** Ends the current scene, and starts another in its place. */
  static replace(name: string, transition: Transition | null = null): void {
    requestChange(new SceneChange(1, SceneStack.kindOf(name)), transition);
  }

  /** Ends every scene on the stack, and starts one. */
  static goTo(name: string, transition: Transition | null = null): void {
    requestChange(new SceneChange(ALL_SCENES, SceneStack.kindOf(name)), transition);
  }

  /** Ends the current scene, and starts a new one of its kind. */
  static restart(transition: Transition | null = null): void {
    requestChange(new SceneChange(1, null, true), transition);
  }

  /** Ends every scene and shuts the managers down. The last picture stays on the screen. */
  static exit(transition: Transition | null = null): void {
    requestChange(new SceneChange(ALL_SCENES, null), transition);
  }

  private static findManager(type: u32): Manager | null {
    for (let index = 0; index < Loop.managers.length; index++) {
      const manager = Loop.managers.at<Manager>(index);
      if (manager._type == type) return manager;
    }
    return null;
  }
}
