import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as limits from "../../assembly/interface/game";
import { openSaveFolder } from "../../host/run/save-folder";
import { SaveStore } from "../../host/runtime/save-store";
import { temporaryDir } from "../support/games";

const { Done, Full, Failed } = limits.StoreResult;
const bytes = (length: number) => new Uint8Array(length).fill(7);

describe("a save store", () => {
  it("keeps the old save when the new one is too large", () => {
    const store = new SaveStore();
    expect(store.write("a", bytes(limits.MAX_SAVE_BYTES))).toBe(Done);
    expect(store.write("a", bytes(limits.MAX_SAVE_BYTES + 1))).toBe(Full);
    expect(store.saves.get("a")).toHaveLength(limits.MAX_SAVE_BYTES);
  });

  it.each([
    ["slots", limits.MAX_SAVE_SLOTS, 1],
    ["bytes", limits.MAX_SAVE_TOTAL_BYTES / 4096, 4096],
  ])("can still replace and delete when it is out of %s", (_, count, size) => {
    const store = new SaveStore();
    for (let slot = 0; slot < count; slot++) expect(store.write(`${slot}`, bytes(size))).toBe(Done);
    expect(store.write("more", bytes(1))).toBe(Full);
    expect(store.write("0", bytes(size))).toBe(Done);
    expect(store.write("0", bytes(0))).toBe(Done);
    expect(store.write("more", bytes(1))).toBe(Done);
  });

  it("reports a write that failed, and keeps the old save", () => {
    const store = new SaveStore(new Map([["a", bytes(1)]]), () => {
      throw new Error("disk full");
    });
    expect(store.write("a", bytes(2))).toBe(Failed);
    expect(store.saves.get("a")).toHaveLength(1);
  });
});

describe("a save folder", () => {
  it("keeps each game's saves apart, from one run to the next", () => {
    const dir = temporaryDir();
    openSaveFolder(dir, "one").write("best", Uint8Array.of(1));
    openSaveFolder(dir, "two").write("best", Uint8Array.of(2));
    expect([...readFileSync(join(dir, "one/best.save"))]).toEqual([1]);
    expect([...openSaveFolder(dir, "two").saves.get("best")!]).toEqual([2]);
    openSaveFolder(dir, "one").write("best", bytes(0));
    expect(readdirSync(join(dir, "one"))).toEqual([]);
  });

  it("passes over what an interrupted write left", () => {
    const dir = temporaryDir();
    openSaveFolder(dir, "one").write("best", bytes(3));
    writeFileSync(join(dir, "one/best.save.12345"), "half");
    expect([...openSaveFolder(dir, "one").saves.keys()]).toEqual(["best"]);
  });
});
