import { GameObject, Level } from "spritelet";
import { ClassID } from "./fixture/game";

/** What happened, in order. Specs cannot capture locals, so they note events here. */
export const events: string[] = [];

export function takeEvents(): string {
  const joined = events.join(" ");
  events.length = 0;
  return joined;
}

export class Box extends GameObject {
  constructor(width: i32 = 8, height: i32 = 8) {
    super(ClassID.Box);
    this.setSize(width, height);
  }
}

export function boxAt(level: Level, x: i32, y: i32, width: i32 = 8, height: i32 = 8): Box {
  return level.addAt(new Box(width, height), x, y);
}

export function solidAt(level: Level, x: i32, y: i32, width: i32 = 8, height: i32 = 8): Box {
  const box = boxAt(level, x, y, width, height);
  box.solid = true;
  return box;
}

export function place(object: GameObject): string {
  return `${object.x},${object.y}`;
}
