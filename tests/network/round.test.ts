import { createSocket } from "node:dgram";
import { once } from "node:events";
import type { Page } from "playwright-core";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { Button, NO_POINTER, TICKS_PER_SECOND } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import { type Impairment, LossyLink } from "../../host/network/lossy-link";
import { launchChromium } from "../../scripts/chromium";
import { buildWitnessedBomber } from "./games";
import { NETWORKS } from "./match";
import { cartFile, ROOMY_BOARD, serve, until } from "./serve";

const game = await buildWitnessedBomber();
const executable = await buildVirtualBoard({});
const browser = await launchChromium();
afterAll(() => browser.close());

/** Returns a function that hands a datagram to `deliver` through a lossy link, in real time. */
function impaired(impairment: Impairment, name: string, deliver: (data: Buffer) => void) {
  const link = new LossyLink<Buffer>(impairment, name);
  const timer = setInterval(
    () => link.advance().forEach((data) => deliver(data)),
    1000 / TICKS_PER_SECOND,
  );
  onTestFinished(() => clearInterval(timer));
  return (data: Buffer | string) => link.send(data as Buffer);
}

/** Returns the port of a relay between one client and the server. */
async function impairUdp(impairment: Impairment, serverPort: number) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  onTestFinished(() => void socket.close());
  await once(socket, "listening");
  let clientPort = 0;
  const up = impaired(impairment, "up", (data) => socket.send(data, serverPort, "127.0.0.1"));
  const down = impaired(impairment, "down", (data) => socket.send(data, clientPort, "127.0.0.1"));
  socket.on("message", (data, { port }) => {
    if (port === serverPort) return down(data);
    clientPort = port;
    up(data);
  });
  return socket.address().port;
}

async function openPlayer(impairment: Impairment, name: string) {
  const page = await browser.newPage({ viewport: { width: 360, height: 360 } });
  const log: string[] = [];
  page.on("console", (line) => log.push(line.text()));
  page.on("pageerror", (error) => log.push(`${error}`));
  if (impairment.loss) {
    await page.routeWebSocket(/play/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage(impaired(impairment, `${name} up`, (data) => server.send(data)));
      server.onMessage(impaired(impairment, `${name} down`, (data) => socket.send(data)));
    });
  }
  onTestFinished(() => page.close());
  return { page, log };
}

async function typeCode(page: Page, code: string) {
  await page.getByLabel("Room code").fill(code);
  await page.keyboard.press("Enter");
}

const firstState = (log: string[]) => log.find((line) => line.startsWith("State"));

it.each(NETWORKS)(
  "two browsers and a board finish a round, and agree, on %s",
  async (_, impairment) => {
    const server = await serve(cartFile(game), "--board", ROOMY_BOARD);
    const players = [await openPlayer(impairment, "linked"), await openPlayer(impairment, "typed")];
    const [linked, typed] = players;
    await linked.page.goto(`${server.url}#${server.room}`);
    await typed.page.goto(server.url);
    await typeCode(typed.page, "wrong");
    await typed.page.getByText("Wrong room code").waitFor();
    await typeCode(typed.page, ` ${server.room.toLowerCase()} `);

    // Each player lays bombs and stays beside them, which makes for a short round.
    const boardLog: string[] = [];
    const inputs = Array.from({ length: 1000 }, (_, step) => ({
      tick: step * 10,
      buttons: step % 2 ? Button.A : 0,
      pointer: NO_POINTER,
    }));
    const board = runOnVirtualBoard({
      ...{
        cart: game.cart,
        board: await loadBoard(ROOMY_BOARD),
        executable,
        inputs,
        frames: 10_000,
      },
      join: {
        host: "127.0.0.1",
        port: await impairUdp(impairment, server.address.port),
        room: server.room,
      },
      onLog: (line) => {
        boardLog.push(line);
        if (firstState(boardLog)) throw new Error("Switched off");
      },
    }).catch((error: Error) => error.message);

    const logs = [boardLog, linked.log, typed.log];
    await until(() => logs.every((log) => log.includes("Players: 3"))).toBe(true);
    await linked.page.keyboard.press("Enter");
    await until(async () => {
      for (const { page } of players) await page.keyboard.press("KeyZ", { delay: 100 });
      return [server.lines, ...logs].every(firstState);
    }).toBe(true);
    expect(logs.map(firstState)).toEqual(logs.map(() => firstState(server.lines)));
    expect(await board).toBe("Switched off");
  },
);
