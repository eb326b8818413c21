import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { API_PAGE, apiPage, readExports } from "../../scripts/api-reference/page";

const api = readExports();

describe("the API reference", () => {
  it("is up to date; `npm run docs` rewrites it", async () => {
    expect(readFileSync(API_PAGE, "utf8")).toBe(await apiPage(api));
  });

  it("has a doc comment for every export and member", () => {
    const undocumented = api.flatMap((entry) =>
      [entry, ...entry.members]
        .filter(({ doc, needsDoc }) => needsDoc && !doc)
        .map(({ signature }) => `${entry.name}: ${signature}`),
    );
    expect(undocumented).toEqual([]);
  });

  it("shows a class's layers as one class, without the engine's own members", () => {
    const { base, members } = api.find(({ name }) => name === "GameObject")!;
    const signatures = members.map(({ signature }) => signature);
    expect(base).toBe("Serializable");
    expect(signatures).toContain("x: i32");
    expect(signatures).toContain("move(dx: f32, dy: f32): Side");
    expect(signatures.filter((signature) => /\b_\w/.test(signature))).toEqual([]);
    expect(api.map(({ name }) => name)).not.toContain("AssetKeys");
  });
});
