import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import type { Gate } from "../gate";

/** Room for a burst to wait in while a tick runs. The system may grant less. */
const RECEIVE_BUFFER_BYTES: number = 1 << 20;

/** Passes a UDP port's datagrams to the gate. */
export async function listenToUdp(gate: Gate, host: string, port: number): Promise<Socket> {
  const socket = createSocket({ type: "udp4", recvBufferSize: RECEIVE_BUFFER_BYTES });
  await once(socket.bind(port, host), "listening").catch((error: Error) => {
    socket.close();
    throw error;
  });
  // What cannot be delivered is lost, as any datagram may be.
  socket.on("error", () => {});
  socket.on("message", (data, { address, port }) => {
    // Only a forged datagram comes from port 0, and sending there throws.
    if (port === 0) return;
    const reply = (answer: Uint8Array): void => socket.send(answer, port, address);
    gate.arrive({ address: `${address}:${port}`, reply }, data);
  });
  return socket;
}
