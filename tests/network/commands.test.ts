import { createSocket } from "node:dgram";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { buildGame } from "../../host/build/build-game";
import { loadBoard } from "../../host/boards/board";
import { fitOnBoard } from "../../host/boards/budget";
import { readCart, writeCart } from "../../host/cart/cart";
import { serveGame } from "../../host/network/server/serve-game";
import { runGame } from "../../host/run/run-game";
import type { RunOptions } from "../../host/run/run-plan";
import { readStructure } from "../../host/wasm/structure";
import { runCli } from "../support/cli";
import { buildTestGame } from "../support/games";
import { BOMBER_DIR, buildCommons } from "./games";
import { cartFile, ROOMY_BOARD, serve } from "./serve";

const game = await buildCommons();
const offline = await buildTestGame(
  'import { Game, Scene } from "spritelet";\nclass Empty extends Scene {}\nGame.addScene<Empty>("empty");',
  { draft: true },
);

function run(cart: string, options: Partial<RunOptions>) {
  return runGame(cart, { frames: 900, host: "node", board: ROOMY_BOARD, ...options }, () => {});
}

function serveHere(cart: string, options = {}) {
  return serveGame(cart, { port: 0, board: ROOMY_BOARD, onLog() {}, onReady() {}, ...options });
}

async function takeUdpPort() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  onTestFinished(() => void socket.close());
  await once(socket, "listening");
  return socket.address().port;
}

describe("run --join", () => {
  it("joins a served bomber in real time, and reports the players", async () => {
    const { address, room, lines } = await serve(BOMBER_DIR);
    expect(room).toMatch(/^[A-Z0-9]{7}$/);
    const join = ["--join", `localhost:${address.port}`, "--room", room.toLowerCase()];
    const alone = await runCli(["run", BOMBER_DIR, "--frames", "120", "--json", ...join]);
    expect(alone).toMatchObject({ code: 0, stderr: "Players: 1\n" });
    expect(JSON.parse(alone.stdout)).toMatchObject({ frames: 120, players: 1 });
    expect(lines).toContain("Players: 1");
  });

  it.each(["node", "wamr"] as const)("says why it was refused, on %s", async (host) => {
    const cart = cartFile(game);
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { port } = await new Promise<{ port: number }>((onReady, reject) =>
      serveHere(cart, { room: "OPEN", signal: stop.signal, onReady }).catch(reject),
    );
    const join = `127.0.0.1:${port}`;
    const other = cartFile({ cart: writeCart({ ...readCart(game.cart), title: "Another" }) });
    await expect(run(cart, { host, join, room: "shut" })).rejects.toThrow(
      `The server ${join} refused: the room code is wrong`,
    );
    await expect(run(other, { host, join, room: "open" })).rejects.toThrow("it runs another cart");
    const silent = `127.0.0.1:${await takeUdpPort()}`;
    await expect(run(cart, { host, join: silent, room: "open", frames: 20 })).rejects.toThrow(
      /^The server \S+ did not answer in 20 frames/,
    );
  });

  it.each([
    [{ join: "127.0.0.1:7777" }, "go together"],
    [{ room: "A" }, "go together"],
    [{ join: "127.0.0.1", room: "A" }, "is not HOST:PORT"],
    [{ join: "127.0.0.1:7777", room: "two words" }, "A room code is"],
    [{ join: "127.0.0.1:7777", room: "A" }, "has no network play"],
  ])("refuses %j", async (options, message) => {
    await expect(run(cartFile(offline), options)).rejects.toThrow(message);
  });
});

describe("serve", () => {
  it("refuses a game without Multiplayer, a bad room code and a busy port", async () => {
    await expect(serveHere(cartFile(offline))).rejects.toThrow(
      "my game.cart: the game has no network play",
    );
    await expect(serveHere(cartFile(game), { room: "" })).rejects.toThrow("A room code is");
    const port = await takeUdpPort();
    await expect(serveHere(cartFile(game), { port })).rejects.toThrow(`Port ${port} is in use`);
  });

  it("stops with the game's fault", async () => {
    const source = `import { Game, Multiplayer, Scene } from "spritelet";
      class Doomed extends Scene {
        update(dt: f32): void { if (this.level.ticks == 5) Game.goTo("nowhere"); }
      }
      Game.addScene<Doomed>("lobby");
      Game.addManager(new Multiplayer("lobby"));`;
    const cart = cartFile(await buildTestGame(source, { draft: true }));
    await expect(serveHere(cart)).rejects.toThrow(/my game\.cart: the server stopped\. .*nowhere/);
  });
});

describe("a cart", () => {
  it("has network code and imports only if the game has a Multiplayer", () => {
    const networkParts = ({ wasm, debug }: typeof game) =>
      [...readStructure(wasm).imports, ...debug.functions.map(({ name }) => name)].filter((name) =>
        /Datagram|network\/|Replica|Wire/.test(name),
      );
    expect(networkParts(game)).toContain("sendDatagram");
    expect(networkParts(game).length).toBeGreaterThan(20);
    expect(networkParts(offline)).toEqual([]);
  });

  it("of bomber fits cyd with Wi-Fi on, which counts against its RAM", async () => {
    const { cart, wasm } = await buildGame(BOMBER_DIR);
    const needs = { ...readCart(cart), cartBytes: cart.length, wasmBytes: wasm.length };
    const cyd = await loadBoard("cyd");
    expect(fitOnBoard(needs, cyd)).toMatchObject({
      fits: true,
      variant: expect.stringContaining("wifi"),
    });
    const offline = fitOnBoard({ ...needs, network: false, native: true }, cyd).ram;
    const online = fitOnBoard({ ...needs, native: true }, cyd).ram;
    expect(online.needed).toBeGreaterThan(offline.needed);
    expect(online.available).toBeLessThan(offline.available);
  });
});
