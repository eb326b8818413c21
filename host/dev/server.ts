import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIP, isIPv6 } from "node:net";
import { resolve } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { listBoards, loadBoard } from "../boards/board";
import { lanAddresses } from "../network/lan-addresses";
import { bundlePage } from "../simulator/page";
import { LIVE_PATH, type ServerMessage } from "../simulator/workbench/messages";
import { UserError } from "../user-error";
import { LiveBuild } from "./live-build";
import { isFromOwnOrigin } from "./own-origin";
import { answer } from "./routes";

export interface DevOptions {
  /** 0 takes any free port. Without one, the usual port or the next that is free. */
  port?: number;
  /** The address to listen on, if not loopback. */
  listen?: string;
  /** The board to show first: an id or a board file. */
  board?: string;
  /** Takes each build's outcome, as text. */
  onReport?(text: string): void;
}

export interface DevServer {
  url: string;
  /** Where other devices find it, when it listens on all addresses. */
  networkUrls: string[];
  close(): Promise<void>;
}

/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT: number = 8320;
const PORTS_TRIED: number = 20;
const LOOPBACK: string = "127.0.0.1";

/** Serves the simulator for the game in a folder. The first build goes on after it returns. */
export async function startDevServer(folder: string, options: DevOptions = {}): Promise<DevServer> {
  const dir = resolve(folder);
  const first = await loadBoard(options.board ?? "cyd");
  const boards = [...new Map([...(await listBoards()), first].map((b) => [b.id, b])).values()];
  const [page, playersPage] = await Promise.all([bundlePage("workbench"), bundlePage("players")]);
  const site = { dir, boards, page, playersPage };
  const server = createServer((request, response) => void answer(site, request, response));
  await listen(server, options);

  const sockets = new WebSocketServer({
    server,
    path: LIVE_PATH,
    maxPayload: 1024,
    verifyClient: ({ req }, done) => done(isFromOwnOrigin(req.headers, false), 403),
  });
  const send = (to: Iterable<WebSocket>, message: ServerMessage): void => {
    const text = JSON.stringify(message);
    for (const socket of to) socket.send(text);
  };
  const build = new LiveBuild(dir, {
    send: (message) => send(sockets.clients, message),
    report: (text) => options.onReport?.(text),
  });
  sockets.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    send([socket], { kind: "boards", boards, first: first.id });
    for (const message of build.messages) send([socket], message);
  });
  void build.rebuild();

  const close = async (): Promise<void> => {
    build.close();
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await once(server, "close");
  };
  return { ...urlsOf(server.address() as AddressInfo), close };
}

async function listen(server: Server, { port, listen = LOOPBACK }: DevOptions): Promise<void> {
  if (!isIP(listen)) {
    throw new UserError(`"${listen}" is not an IP address. Give --listen one such as 0.0.0.0.`);
  }
  for (let tried = 0; ; tried++) {
    const candidate = port ?? USUAL_PORT + tried;
    try {
      await once(server.listen(candidate, listen), "listening");
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && port === undefined && tried < PORTS_TRIED) continue;
      const cause = code === "EADDRINUSE" ? "is in use" : `cannot be listened on (${code})`;
      throw new UserError(`Port ${candidate} of ${listen} ${cause}. Change --port or --listen.`);
    }
  }
}

function urlsOf({ address, port }: AddressInfo): Pick<DevServer, "url" | "networkUrls"> {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== "0.0.0.0" && address !== "::") return { url: urlOf(address), networkUrls: [] };
  return { url: urlOf(LOOPBACK), networkUrls: lanAddresses().map(urlOf) };
}
