import type { IncomingMessage, ServerResponse } from "node:http";
import type { Board } from "../boards/schema";
import { openGame } from "../build/open-game";
import { findBuiltFirmware } from "../flash/firmware-source";
import { type PageBundle, pageHtml } from "../simulator/page";
import { CART_PATH, FIRMWARE_PATH, PLAYERS_PATH } from "../simulator/workbench/messages";
import { UserError } from "../user-error";
import { isFromOwnOrigin, OWN_ORIGIN_HEADERS } from "./own-origin";

/** What the server has to give. No request names a file, so none can reach one. */
export interface Site {
  dir: string;
  boards: Board[];
  page: PageBundle;
  playersPage: PageBundle;
}

interface Reply {
  status: number;
  type?: string;
  body?: string | Uint8Array;
}

const headOf = (name: string): string =>
  `<link rel="stylesheet" href="/${name}.css">\n<script type="module" src="/${name}.js"></script>`;
const BYTES = "application/octet-stream";

/** Answers one HTTP request. */
export async function answer(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const reply = await route(site, request).catch((error: Error): Reply => ({
    status: error instanceof UserError ? 422 : 500,
    body: error.message,
  }));
  const { status, type = "text/plain; charset=utf-8", body } = reply;
  response.writeHead(status, { ...OWN_ORIGIN_HEADERS, "Content-Type": type }).end(body);
}

async function route(site: Site, { headers, method, url = "" }: IncomingMessage): Promise<Reply> {
  const [path, query] = url.split("?");
  if (!isFromOwnOrigin(headers, path === "/" || path === PLAYERS_PATH)) {
    return { status: 403, body: 'Open the address that "spritelet dev" printed.' };
  }
  if (method !== "GET") return { status: 405, body: "Only GET is answered." };
  const text = (type: string, body: string): Reply => ({
    status: 200,
    type: `text/${type}; charset=utf-8`,
    body,
  });
  if (path === "/") return text("html", pageHtml("Spritelet", headOf("page")));
  if (path === "/page.js") return text("javascript", site.page.script);
  if (path === "/page.css") return text("css", site.page.styles);
  if (path === PLAYERS_PATH) return text("html", pageHtml("Players", headOf("players")));
  if (path === "/players.js") return text("javascript", site.playersPage.script);
  if (path === "/players.css") return text("css", site.playersPage.styles);

  const board = site.boards.find(({ id }) => id === new URLSearchParams(query).get("board"));
  if (!board || (path !== CART_PATH && path !== FIRMWARE_PATH)) {
    return { status: 404, body: "There is nothing at this address." };
  }
  const { bytes } = await openGame(site.dir, board);
  const body = path === CART_PATH ? bytes : await findBuiltFirmware(board, bytes);
  return { status: body ? 200 : 204, type: BYTES, body };
}
