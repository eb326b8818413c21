import { describe, expect, it } from "vitest";
import { Fault } from "../../assembly/interface/faults";
import { NetworkRole, NO_DATAGRAM, Setup, StoreResult } from "../../assembly/interface/game";
import { createImports, type GameHost } from "../../host/runtime/imports";

const END = 65536;
/** One asset of four bytes. */
const pack = new Uint8Array(Uint32Array.of(1, 1, 16, 4, 0x04030201).buffer);

function setUp(host: Partial<GameHost> = {}) {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const bytes = new Uint8Array(memory.buffer);
  bytes[0] = "a".charCodeAt(0);
  const imports = createImports(
    { pack, screen: { width: 320, height: 240 }, ...host },
    () => memory,
  );
  return { imports, bytes, view: new DataView(memory.buffer) };
}

describe("the imports", () => {
  it.each([
    ["readSetup", [END - 1]],
    ["present", [0, 8193]],
    ["present", [-4, 4]],
    ["readAsset", [1, 0, END - 3, 4]],
    ["readAsset", [1, 0, 0, -1]],
    ["playSound", [END - 15]],
    ["log", [2, 0x7fffffff]],
    ["fail", [1, 0, 0, END, 1]],
    ["readSave", [0, 1, END, 1]],
    ["writeSave", [0, 1, 0, -1]],
    ["sendDatagram", [0, 0, 1025]],
    ["receiveDatagram", [END - 1023, 0]],
    ["receiveDatagram", [0, END - 3]],
  ])("stop a game that calls %s with %j", (name, args) => {
    expect(() => setUp().imports[name](...args)).toThrow(`bad pointer or length to ${name}.`);
  });

  it.each([
    [0, 0, 1],
    [2, 0, 1],
    [1, 1, 4],
    [1, -1, 1],
  ])("report asset %i as missing at offset %i and length %i", (asset, offset, length) => {
    expect(() => setUp().imports.readAsset(asset, offset, 0, length)).toThrow(
      `Asset ${asset} is missing`,
    );
  });

  it("copy part of an asset", () => {
    const { imports, bytes } = setUp();
    imports.readAsset(1, 1, END - 3, 3);
    expect([...bytes.subarray(-4)]).toEqual([0, 2, 3, 4]);
  });

  it("copy a save only where all of it fits", () => {
    const { imports, bytes } = setUp();
    expect(imports.readSave(0, 1, 100, 2)).toBe(StoreResult.Missing);
    imports.writeSave(0, 1, 0, 2);
    expect([imports.readSave(0, 1, 100, 1), bytes[100]]).toEqual([2, 0]);
    expect([imports.readSave(0, 1, 100, 2), bytes[100]]).toEqual([2, bytes[0]]);
    expect(() => imports.writeSave(0, 2, 0, 1)).toThrow("cannot name a save slot");
  });

  it("keep a fault's text as text", () => {
    const { imports, bytes } = setUp();
    bytes.set(Buffer.from("$& {1}", "utf16le"));
    expect(() => imports.fail(Fault.Thrown, 5, 0, 0, 6)).toThrow(/error: \$& \{1\}$/);
  });

  it("carry datagrams, and lose those that are too long", () => {
    const sent = [];
    const arrived = [2000, 3].map((length) => ({ peer: 4, data: new Uint8Array(length).fill(9) }));
    const { imports, bytes, view } = setUp({
      network: {
        role: NetworkRole.Server,
        room: "R",
        send: (peer, data) => sent.push([peer, ...data]),
        receive: () => arrived.shift(),
      },
    });
    imports.sendDatagram(2, 0, 1);
    expect(sent).toEqual([[2, bytes[0]]]);
    expect([imports.receiveDatagram(100, 8), view.getInt32(8, true), bytes[102]]).toEqual([
      3, 4, 9,
    ]);
    expect(imports.receiveDatagram(100, 8)).toBe(NO_DATAGRAM);
    imports.readSetup(200);
    expect(view.getUint32(200 + Setup.Role, true)).toBe(NetworkRole.Server);
    expect(bytes.subarray(200 + Setup.Secret, 200 + Setup.Room).some(Boolean)).toBe(true);
  });
});
