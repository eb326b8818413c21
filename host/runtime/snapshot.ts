/** A workbench build exports each mutable global under this prefix. */
export const GLOBAL_EXPORT_PREFIX: string = "global:";

/** All of a game's state between two ticks. */
export interface Snapshot {
  memory: Uint8Array;
  globals: Map<string, number | bigint>;
}

/** Copies the state of a workbench build. */
export function takeSnapshot(exports: WebAssembly.Exports): Snapshot {
  const globals = globalsOf(exports).map(([name, global]) => [name, global.value] as const);
  return { memory: memoryOf(exports).slice(), globals: new Map(globals) };
}

/** Puts back a state of any workbench build of the same source, draft or not. */
export function restoreSnapshot(exports: WebAssembly.Exports, snapshot: Snapshot): void {
  memoryOf(exports).set(snapshot.memory);
  for (const [name, global] of globalsOf(exports)) {
    // The optimiser removes only globals that never change or are never read.
    global.value = snapshot.globals.get(name) ?? global.value;
  }
}

function memoryOf(exports: WebAssembly.Exports): Uint8Array {
  return new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
}

function globalsOf(exports: WebAssembly.Exports): [string, WebAssembly.Global][] {
  const entries = Object.entries(exports).filter(([name]) => name.startsWith(GLOBAL_EXPORT_PREFIX));
  if (entries.length === 0) throw new Error("Only a workbench build has snapshots");
  return entries as [string, WebAssembly.Global][];
}
