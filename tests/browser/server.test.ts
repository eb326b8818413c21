import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, expect, it } from "vitest";
import { WebSocket } from "ws";
import { readCart } from "../../host/cart/cart";
import { startDevServer } from "../../host/dev/server";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { writeProject } from "./project";

const dir = writeProject();
const server = await startDevServer(dir, { port: 0 });
afterAll(() => server.close());
const { host, hostname, port, origin } = new URL(server.url);

async function request(path: string, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  const { statusCode: status, headers: replied } = response as IncomingMessage;
  return { status, headers: replied, body: await text(response) };
}

async function connect(headers: Record<string, string>) {
  const socket = new WebSocket(`ws://${host}/live`, { headers });
  const outcome = await once(socket, "message").then(
    ([data]) => JSON.parse(data).kind,
    (error) => error.message,
  );
  socket.terminate();
  return outcome;
}

it("listens on loopback, and serves its page to its own origin", async () => {
  expect(hostname).toBe("127.0.0.1");
  const { status, headers } = await request("/", { host: `localhost:${port}` });
  expect(status).toBe(200);
  expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect(await connect({ origin })).toBe("boards");
});

it.each([
  { host: `rebound.example:${port}` },
  { host: `127.0.0.1.example:${port}` },
  { origin: "http://other.example" },
  { origin: "http://127.0.0.1:1" },
  { origin: "null" },
  { "sec-fetch-site": "same-site", "sec-fetch-dest": "script" },
])("refuses requests and sockets with %o", async (headers) => {
  for (const path of ["/", "/page.js", "/cart?board=cyd"]) {
    expect((await request(path, headers)).status).toBe(403);
  }
  expect(await connect(headers as Record<string, string>)).toContain("403");
});

it("lets another page link to the simulator, but not to the cart", async () => {
  const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
  expect((await request("/", link)).status).toBe(200);
  expect((await request("/cart?board=cyd", link)).status).toBe(403);
});

it.each(["/game.ts", "/../spritelet.json", "/%2e%2e/%", "//", "/firmware?board=../cyd.json"])(
  "has no file at %s",
  async (path) => expect((await request(path)).status).toBe(404),
);

it("gives the flash button a cart without the workbench's exports", async () => {
  const response = await fetch(`${server.url}cart?board=cyd`);
  const { wasm } = readCart(new Uint8Array(await response.arrayBuffer()));
  const names = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  expect(names).toContain("tick");
  expect(names).not.toContain("saveState");
});

it("fails with one message for a port in use, or a folder without a game", async () => {
  const busy = await runCli(["dev", dir, "--port", port]);
  expect(busy).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Port \d+ .* in use.*\n$/),
  });
  const empty = await runCli(["dev", temporaryDir(), "--port", "0"]);
  expect(empty).toMatchObject({ code: 1, stderr: expect.stringContaining("no spritelet.json") });
});
