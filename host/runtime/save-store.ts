import {
  MAX_SAVE_BYTES,
  MAX_SAVE_SLOTS,
  MAX_SAVE_TOTAL_BYTES,
  MAX_SLOT_NAME,
  StoreResult,
} from "../../assembly/interface/game";

/** A game's saves, by slot. */
export type Saves = Map<string, Uint8Array>;

/** Keeps a save for good, or throws. Empty data deletes it. */
export type Persist = (slot: string, data: Uint8Array) => void;

/** Whether a name is one that every host can keep a save under. */
export function isSlotName(name: string): boolean {
  return name.length <= MAX_SLOT_NAME && /^[a-z0-9_-]+$/.test(name);
}

/** One game's saves, within a board's limits. Without `persist` they last as long as the store. */
export class SaveStore {
  readonly saves: Saves;

  constructor(
    initial: Saves = new Map(),
    private readonly persist?: Persist,
  ) {
    this.saves = new Map(initial);
  }

  /** Replaces a save whole or not at all. Empty data deletes it. */
  write(slot: string, data: Uint8Array): StoreResult {
    if (data.length > 0 && !this.hasRoom(slot, data.length)) return StoreResult.Full;
    try {
      this.persist?.(slot, data);
    } catch {
      return StoreResult.Failed;
    }
    if (data.length > 0) this.saves.set(slot, data);
    else this.saves.delete(slot);
    return StoreResult.Done;
  }

  private hasRoom(slot: string, length: number): boolean {
    const others = [...this.saves].filter(([name]) => name !== slot);
    const total = others.reduce((sum, [, data]) => sum + data.length, length);
    return (
      length <= MAX_SAVE_BYTES && others.length < MAX_SAVE_SLOTS && total <= MAX_SAVE_TOTAL_BYTES
    );
  }
}
