import type { ClassLayout, DebugInfo, FieldLayout } from "../../runtime/debug-info";
import { heapBlocks } from "../../runtime/heap-blocks";
import type { GameMachine } from "../../runtime/machine";

/** AssemblyScript's object header, as offsets from the object. */
const RUNTIME_ID: number = -8;

const NUMBERS: Record<string, (view: DataView, at: number) => number | bigint | boolean> = {
  bool: (view, at) => view.getUint8(at) !== 0,
  i8: (view, at) => view.getInt8(at),
  u8: (view, at) => view.getUint8(at),
  i16: (view, at) => view.getInt16(at, true),
  u16: (view, at) => view.getUint16(at, true),
  i32: (view, at) => view.getInt32(at, true),
  i64: (view, at) => view.getBigInt64(at, true),
  u64: (view, at) => view.getBigUint64(at, true),
  f32: (view, at) => Number(view.getFloat32(at, true).toPrecision(6)),
  f64: (view, at) => view.getFloat64(at, true),
};

/** Reads a game's objects straight from its memory, without running any of its code. */
export class HeapReader {
  private readonly view: DataView;

  constructor(
    private readonly exports: GameMachine["exports"],
    private readonly debug: DebugInfo,
  ) {
    this.view = new DataView(exports.memory.buffer);
  }

  /** All but the free blocks, so it includes garbage until the game collects it. */
  usedBytes(): number {
    const { view } = this;
    let free = 0;
    for (const block of heapBlocks(view, this.debug.heapBase)) if (block.free) free += block.bytes;
    return Math.max(0, view.byteLength - free);
  }

  classNameOf(address: number): string {
    return this.classOf(address)?.name ?? "?";
  }

  /** An object's fields as names and values, its own class's first. The engine's `_` fields are left out. */
  fieldsOf(address: number): [string, string][] {
    const fields: FieldLayout[] = [];
    let layout = this.classOf(address);
    for (; layout; layout = this.debug.classes[layout.base ?? -1]) fields.push(...layout.fields);
    return fields
      .filter(({ name }) => !name.startsWith("_"))
      .map((field) => [field.name, this.describe(field, address + field.offset)]);
  }

  private describe({ type, reference }: FieldLayout, at: number): string {
    if (NUMBERS[type]) return String(NUMBERS[type](this.view, at));
    const value = this.view.getUint32(at, true);
    if (!reference) return String(value);
    if (value === 0) return "null";
    const name = this.classOf(value)?.name ?? type;
    if (name === "String") return JSON.stringify(this.exports.__getString(value).slice(0, 200));
    const length = this.classOf(value)?.fields.find((field) => field.name === "length_");
    return length ? `${name} of ${this.view.getInt32(value + length.offset, true)}` : name;
  }

  private classOf(address: number): ClassLayout | undefined {
    const at = address + RUNTIME_ID;
    if (at < 0 || address > this.view.byteLength) return undefined;
    return this.debug.classes[this.view.getUint32(at, true)];
  }
}
