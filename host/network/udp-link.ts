import { createSocket } from "node:dgram";
import { once } from "node:events";
import { UserError } from "../user-error";
import { ClientLink } from "./client-link";
import type { ServerAddress } from "./server-address";

/** A link over UDP. Its socket is connected, so only the server's datagrams get through. */
export async function openUdpLink(
  { host, port }: ServerAddress,
  room: string,
): Promise<{ link: ClientLink; close(): void }> {
  const socket = createSocket("udp4");
  socket.connect(port, host);
  await once(socket, "connect").catch(({ code }: NodeJS.ErrnoException) => {
    socket.close();
    throw new UserError(`The server ${host} cannot be reached (${code}). Check --join.`);
  });
  const link = new ClientLink(room, (data) => socket.send(data));
  socket.on("message", (data) => link.arrive(data));
  // A server that is not up yet shows as an error here. To the game that is a lost datagram.
  socket.on("error", () => {});
  return { link, close: () => socket.close() };
}
