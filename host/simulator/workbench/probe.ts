import type { Rectangle } from "../../display/screen";
import type { DebugInfo } from "../../runtime/debug-info";
import type { GameMachine } from "../../runtime/machine";
import { UserError } from "../../user-error";
import { HeapReader } from "./heap-reader";

/** One of the level's objects. Positions are in the level's pixels. */
export interface ObjectView {
  address: number;
  id: number;
  className: string;
  x: number;
  y: number;
  body?: Rectangle;
}

const REACH: number = 32;
const MIN_OBJECT_BYTES: number = 32;

/** Looks into a running game, through the exports of a workbench build (assembly/workbench.ts). */
export class Probe {
  readonly heap: HeapReader;

  constructor(
    private readonly machine: GameMachine,
    debug: DebugInfo,
  ) {
    this.heap = new HeapReader(machine.exports, debug);
  }

  /** The level's pixel at the screen's top left corner. */
  get camera(): { x: number; y: number } {
    return { x: this.read("cameraX"), y: this.read("cameraY") };
  }

  /** The name of the scene on top. */
  get sceneName(): string {
    const address = this.read("sceneName");
    return address ? this.machine.exports.__getString(address) : "";
  }

  /** Zero when there is no level. */
  get tileSize(): { width: number; height: number } {
    return { width: this.read("tileWidth"), height: this.read("tileHeight") };
  }

  /** A terrain type number, or -1 outside the map. */
  terrainTypeAt(column: number, row: number): number {
    return this.read("terrainTypeAt", column, row);
  }

  objects(): ObjectView[] {
    const { buffer } = this.machine.exports.memory;
    // A game that has written over its own memory may claim any number.
    const length = Math.min(this.read("objectCount"), buffer.byteLength / MIN_OBJECT_BYTES);
    return Array.from({ length }, (_, index) => {
      const address = this.read("objectAt", index);
      const words = new Int32Array(buffer, this.read("describeObject", address), 8);
      const [id, , x, y, left, top, width, height] = words;
      const body = width > 0 ? { x: left, y: top, width, height } : undefined;
      return { address, id, className: this.heap.classNameOf(address), x, y, body };
    });
  }

  /** The object whose middle is nearest to a pixel of the screen, within a finger's reach. */
  objectNear(screenX: number, screenY: number): ObjectView | undefined {
    const { camera } = this;
    const distance = (object: ObjectView): number => {
      const { x, y, width, height } = object.body ?? { ...object, width: 0, height: 0 };
      return Math.hypot(x + width / 2 - camera.x - screenX, y + height / 2 - camera.y - screenY);
    };
    const [nearest] = this.objects().sort((a, b) => distance(a) - distance(b));
    return nearest && distance(nearest) <= REACH ? nearest : undefined;
  }

  /** The scene in the game's own serialization; undefined if the game cannot give it. */
  saveState(): Uint8Array | undefined {
    const address = this.read("saveState");
    return address ? new Uint8Array(this.machine.exports.__getArrayBuffer(address)) : undefined;
  }

  /** Makes the first tick start from a saved state. False if the game no longer knows its parts. */
  restoreState(state: Uint8Array): boolean {
    const address = this.read("stateBuffer", state.length);
    if (!address) return false;
    new Uint8Array(this.machine.exports.memory.buffer).set(state, address);
    return this.read("restoreState") !== 0;
  }

  /** A game that has stopped in the middle of a tick may not answer, which reads as 0. */
  private read(name: string, ...args: number[]): number {
    try {
      return this.machine.call(name, ...args);
    } catch (error) {
      if (error instanceof UserError) return 0;
      throw error;
    }
  }
}
