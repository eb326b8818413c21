// Runs the real game loop inside specs, and reads back the display list that it made.
import { Game, GameStatus, Level, Scene } from "spritelet";
import { Changes } from "spritelet/assembly/game/change";
import { Loop, tick } from "spritelet/assembly/game/loop";
import { SceneStack } from "spritelet/assembly/game/scene-stack";
import { DisplayList } from "spritelet/assembly/graphics/display-list";
import {
  Command,
  ListHeader,
  MAX_DISPLAY_LIST_BYTES,
  Op,
} from "spritelet/assembly/interface/display-list";
import { takeEvents } from "./support";

export function resetGame(): void {
  SceneStack.kinds.length = SceneStack.scenes.length = 0;
  Loop.managers.length = Changes.queue.length = 0;
  Changes.transition = null;
  Changes.closing = false;
  Changes.cover = Loop.ticks = 0;
  Loop.status = GameStatus.Starting;
  Game.speed = 1;
  takeEvents();
}

export function run(ticks: i32 = 1, buttons: i32 = 0, pointer: i32 = -1): void {
  for (; ticks; ticks--) {
    memory.fill(DisplayList.borrowMemory(), 0, MAX_DISPLAY_LIST_BYTES);
    tick(buttons, pointer);
  }
}

export class Stage extends Scene {
  static paint: () => void = (): void => {};

  draw(): void {
    Stage.paint();
  }
}

/** Starts a game with one empty scene, and returns its level. */
export function openStage(paint: () => void = (): void => {}): Level {
  resetGame();
  Stage.paint = paint;
  Game.addScene<Stage>("stage");
  run();
  return Game.scene!.level;
}

export class Drawn {
  op: i32 = 0;
  flags: i32 = 0;
  asset: i32 = 0;
  x: i32 = 0;
  y: i32 = 0;
  /** The four u16 fields that differ by command. */
  fields: i32[] = [];
  text: string = "";
  changes: i32[] = [];
}

/** The last frame's commands, or those of one kind. */
export function drawn(op: i32 = 0): Drawn[] {
  const commands: Drawn[] = [];
  let at = DisplayList.borrowMemory() + ListHeader.Size;
  while (load<u8>(at)) {
    const command = new Drawn();
    command.op = load<u8>(at);
    command.flags = load<u8>(at, Command.Flags);
    command.asset = load<u16>(at, Command.Asset);
    command.x = load<i16>(at, Command.X);
    command.y = load<i16>(at, Command.Y);
    for (let field = 8; field < 16; field += 2) command.fields.push(load<u16>(at + field));
    at += Command.Size;
    if (command.op == Op.Text) {
      command.text = String.UTF16.decodeUnsafe(at, command.fields[0] * 2);
      at += (command.fields[0] * 2 + 3) & ~3;
    }
    for (let count = command.op == Op.TileLayer ? command.y : 0; count; count--, at += 4) {
      command.changes.push(load<i32>(at));
    }
    if (!op || command.op == op) commands.push(command);
  }
  return commands;
}

export function drawnText(): string {
  return drawn(Op.Text)
    .map<string>((command) => command.text)
    .join("|");
}

/** The last frame's bytes, to compare two runs. */
export function frameBytes(): string {
  return String.UTF16.decodeUnsafe(DisplayList.borrowMemory(), MAX_DISPLAY_LIST_BYTES);
}
