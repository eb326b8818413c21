import { createSocket } from "node:dgram";
import { once } from "node:events";
import { get } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { HELLO_BYTES, Message } from "../../assembly/interface/network";
import { Gate } from "../../host/network/gate";
import { listen } from "../../host/network/server/listen";
import { MAX_SOCKETS } from "../../host/network/server/web";
import { until } from "./serve";

const HELLO = new Uint8Array(HELLO_BYTES).fill(Message.Hello);

async function start() {
  const gate = new Gate("A");
  const { port, close } = await listen(gate, "the page", "127.0.0.1", 0);
  onTestFinished(close);
  const open = async (options = {}) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/play`, options);
    await once(socket, "open");
    return socket.on("error", () => {});
  };
  const next = async () => {
    let datagram: ReturnType<Gate["receive"]>;
    await until(() => (gate.admit(), (datagram = gate.receive()))).toBeDefined();
    return datagram!;
  };
  return { gate, port, open, next };
}

it("takes UDP and WebSockets on one port, and outlives an oversized packet on each", async () => {
  const { gate, port, open, next } = await start();
  const udp = createSocket("udp4");
  onTestFinished(() => void udp.close());
  for (const data of [new Uint8Array(9000).fill(Message.Hello), HELLO])
    udp.send(data, port, "127.0.0.1");
  const first = await next();
  expect([...first.data]).toEqual([...HELLO]);
  gate.send(first.peer, Uint8Array.of(Message.Challenge));
  expect([...(await once(udp, "message"))[0]]).toEqual([Message.Challenge]);

  const rude = await open();
  rude.send(new Uint8Array(9000));
  await once(rude, "close");
  (await open()).send(HELLO);
  expect((await next()).peer).not.toBe(first.peer);
});

it("closes a flooding socket, and the oldest of too many, but not a player's", async () => {
  const { gate, open, next } = await start();
  const player = await open();
  player.send(HELLO);
  gate.send((await next()).peer, Uint8Array.of(Message.Update));
  const flooder = await open();
  for (let count = 0; count < 20_000; count++) flooder.send(HELLO);
  await once(flooder, "close");
  const idlers: WebSocket[] = [];
  for (let count = 0; count < MAX_SOCKETS; count++) idlers.push(await open());
  await until(() => idlers[0].readyState).toBe(WebSocket.CLOSED);
  expect([player.readyState, idlers.at(-1)!.readyState]).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
});

it("serves only its page, and only to its own origin", async () => {
  const { port, open } = await start();
  const status = async (path: string, headers = {}) =>
    (await once(get({ host: "127.0.0.1", port, path, headers }), "response"))[0].statusCode;
  expect([
    await status("/"),
    await status("/../package.json"),
    await status("/", { host: "other.test" }),
  ]).toEqual([200, 404, 403]);
  await expect(open({ origin: "http://other.test" })).rejects.toThrow("403");
});
