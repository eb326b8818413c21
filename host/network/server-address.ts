import { UserError } from "../user-error";

/** Where a server listens. */
export interface ServerAddress {
  host: string;
  port: number;
}

/** Reads HOST:PORT, where the host is a name or an IPv4 address. */
export function parseServerAddress(text: string): ServerAddress {
  const [, host, port] = /^([a-z0-9.-]{1,63}):(\d{1,5})$/i.exec(text) ?? [];
  if (host && Number(port) >= 1 && Number(port) <= 0xffff) return { host, port: Number(port) };
  throw new UserError(`The server "${text}" is not HOST:PORT. Write it as 192.168.1.20:7777.`);
}
