import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_DATAGRAM_BYTES } from "../../../assembly/interface/game";
import { isFromOwnOrigin, OWN_ORIGIN_HEADERS } from "../../dev/own-origin";
import type { Gate } from "../gate";
import { MAX_UNSENT_BYTES, SOCKET_PATH } from "../socket-link";

const MAX_CONNECTIONS = 256;
export const MAX_SOCKETS: number = 64;
/** A player sends 60 at most. This leaves room for those that a stall has held back. */
const MAX_MESSAGES_A_SECOND = 2000;

/** The page is one file, so its code and styles are inline. */
const PAGE_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; " +
  "connect-src 'self'; img-src data:; frame-ancestors 'none'";

/** Serves the players' page on a TCP port, and passes its WebSockets' messages to the gate. */
export async function listenToWeb(
  gate: Gate,
  page: string,
  { host, port }: { host: string; port: number },
): Promise<{ port: number; close(): void }> {
  const body = Buffer.from(page);
  const server = createServer((request, response) => answer(body, request, response));
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), "listening");

  const sockets = new WebSocketServer({
    server,
    path: SOCKET_PATH,
    maxPayload: MAX_DATAGRAM_BYTES,
    autoPong: false,
    verifyClient: ({ req }, done) => done(isFromOwnOrigin(req.headers, false), 403),
  });
  // A connection that could not be accepted is no reason to stop the match.
  sockets.on("error", () => {});
  const open = new Map<string, WebSocket>();
  let count = 0;
  sockets.on("connection", (socket) => {
    const address = `socket ${++count}`;
    open.set(address, socket);
    socket.on("close", () => open.delete(address));
    relay(socket, address, gate);
    if (open.size <= MAX_SOCKETS) return;
    const [idlest, idler] = [...open].find(([other]) => !gate.isPlayer(other))!;
    open.delete(idlest);
    idler.terminate();
  });

  const close = (): void => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  };
  return { port: (server.address() as { port: number }).port, close };
}

function answer(
  page: Buffer,
  { headers, url = "" }: IncomingMessage,
  response: ServerResponse,
): void {
  const send = (status: number, type: string, body: string | Buffer): void => {
    const own = {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Security-Policy": PAGE_POLICY,
    };
    response.writeHead(status, { ...OWN_ORIGIN_HEADERS, ...own }).end(body);
  };
  if (!isFromOwnOrigin(headers, true)) {
    send(403, "text/plain", 'Open the address that "spritelet serve" printed.');
  } else if (url.split("?")[0] === "/") send(200, "text/html", page);
  else send(404, "text/plain", "There is nothing at this address.");
}

function relay(socket: WebSocket, address: string, gate: Gate): void {
  const reply = (data: Uint8Array): void => {
    if (socket.bufferedAmount <= MAX_UNSENT_BYTES) socket.send(data);
  };
  let second = 0;
  let messages = 0;
  const take = (data: Buffer): void => {
    const now = Math.floor(performance.now() / 1000);
    messages = now === second ? messages + 1 : 1;
    second = now;
    if (messages > MAX_MESSAGES_A_SECOND) socket.terminate();
    // A copy, because a message is a view that keeps all that was read with it in memory.
    else gate.arrive({ address, reply }, new Uint8Array(data));
  };
  for (const event of ["message", "ping", "pong"]) socket.on(event, take);
  socket.on("error", () => socket.terminate());
}
