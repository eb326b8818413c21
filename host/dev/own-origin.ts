import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

/**
 * Whether a request comes from the server's own page, or from no page at all.
 * The host must be "localhost" or an address: any other name could be pointed here by its owner.
 */
export function isFromOwnOrigin(headers: IncomingHttpHeaders, mayBeLinked: boolean): boolean {
  const { host = "", origin } = headers;
  const name = host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
  if (name !== "localhost" && !isIP(name)) return false;
  if (origin !== undefined) return origin === `http://${host}`;
  // Other pages may link to the simulator, but not load any part of it.
  const site = headers["sec-fetch-site"] ?? "none";
  const isLink = mayBeLinked && headers["sec-fetch-dest"] === "document";
  return site === "none" || site === "same-origin" || isLink;
}

/** Keeps other pages from embedding a response, and the page from running any code but its own. */
export const OWN_ORIGIN_HEADERS: Record<string, string> = {
  "Content-Security-Policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};
