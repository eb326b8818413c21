import type { Saves } from "../../runtime/save-store";
import { fromBase64, toBase64 } from "../base64";

/** One game's saves in the browser's storage, apart from every other game's. */
export class BrowserSaves {
  private readonly prefix: string;

  constructor(gameId: string) {
    this.prefix = `spritelet/${gameId}/`;
  }

  read(): Saves {
    const saves: Saves = new Map();
    // A browser that refuses storage still plays; the game hears of it when it tries to save.
    const stored = attempt(() => Object.entries<string>(localStorage)) ?? [];
    for (const [key, text] of stored.sort()) {
      const data = key.startsWith(this.prefix) ? attempt(() => fromBase64(text)) : undefined;
      if (data) saves.set(key.slice(this.prefix.length), data);
    }
    return saves;
  }

  /** Keeps a save, or throws. Empty data deletes it. */
  readonly write = (slot: string, data: Uint8Array): void => {
    if (data.length === 0) localStorage.removeItem(this.prefix + slot);
    else localStorage.setItem(this.prefix + slot, toBase64(data));
  };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
