import { Fault } from "../interface/faults";
import { collect } from "../support/collector";
import { raise } from "../support/fault";
import { ReferenceList } from "../support/reference-list";
import { Change } from "./change";
import { Scene } from "./scene";

export class SceneKind {
  constructor(
    readonly name: string,
    readonly className: string,
    readonly create: () => Scene,
  ) {}
}

export class SceneStack {
  @lazy static readonly kinds: ReferenceList = new ReferenceList();
  @lazy static readonly scenes: ReferenceList = new ReferenceList();

  static get top(): Scene | null {
    const count = SceneStack.scenes.length;
    return count ? SceneStack.scenes.at<Scene>(count - 1) : null;
  }

  static addKind(name: string, className: string, create: () => Scene): void {
    if (SceneStack.findKind(name)) raise(Fault.AddedTwice, 0, 0, name);
    SceneStack.kinds.push(new SceneKind(name, className, create));
  }

  static findKind(name: string): SceneKind | null {
    for (let index = 0; index < SceneStack.kinds.length; index++) {
      const kind = SceneStack.kinds.at<SceneKind>(index);
      if (kind.name == name) return kind;
    }
    return null;
  }

  static kindOf(name: string): SceneKind {
    const kind = SceneStack.findKind(name);
    if (!kind) raise(Fault.UnknownScene, 0, 0, name);
    return changetype<SceneKind>(kind);
  }

  static open(kind: SceneKind): Scene {
    const scene = kind.create();
    scene._name = kind.name;
    SceneStack.scenes.push(scene);
    scene.start();
    const objects = scene.level._all;
    for (let index = 0, origin = 0; index < objects.length; index++) {
      if (objects.object(index)._origin <= 0) objects.object(index)._origin = --origin;
    }
    return scene;
  }

  static replaceAll(kind: SceneKind): Scene {
    SceneStack.close(ALL_SCENES);
    return SceneStack.open(kind);
  }

  /** Destroys up to `count` scenes from the top, and frees their memory. */
  static close(count: i32): void {
    for (; count > 0 && SceneStack.scenes.length; count--) {
      const scene = changetype<Scene>(SceneStack.top);
      scene.destroy();
      SceneStack.scenes.length--;
      // An object that the game keeps must not keep its whole level alive.
      const level = scene.level;
      while (level._all.length) level._dismiss(level._all.object(level._all.length - 1));
      level._forgetDeparted();
    }
    collect();
  }

  /** The index of the lowest scene that shows. */
  static get lowestShown(): i32 {
    let index = SceneStack.scenes.length - 1;
    while (index > 0 && SceneStack.scenes.at<Scene>(index).transparent) index--;
    return index;
  }
}

export const ALL_SCENES: i32 = i32.MAX_VALUE;

/** Closes some scenes, then opens one: the named kind or, to restart, the one that was on top. */
export class SceneChange extends Change {
  constructor(
    private readonly closed: i32,
    private readonly opened: SceneKind | null,
    private readonly restarts: bool = false,
  ) {
    super();
  }

  apply(): void {
    const before = SceneStack.top;
    const opened = this.restarts && before ? SceneStack.kindOf(before._name) : this.opened;
    if (this.closed) SceneStack.close(this.closed);
    else if (before) before.onPause();
    const uncovered = SceneStack.top;
    if (opened) SceneStack.open(opened);
    else if (uncovered) uncovered.onResume();
  }
}
