import { ClientLink } from "./client-link";

/** Where the server takes WebSockets. Each binary message is one datagram. */
export const SOCKET_PATH: string = "/play";

const RECONNECT_MS = 1000;
/** More than this waits only on a connection that has stalled, and would be stale when it came. */
export const MAX_UNSENT_BYTES: number = 64 * 1024;

/** A browser's link to the server that its page came from. It reconnects for as long as it is open. */
export class SocketLink {
  readonly link: ClientLink;
  private socket!: WebSocket;
  private isClosed: boolean = false;

  constructor(room: string) {
    this.link = new ClientLink(room, (data) => {
      const { socket } = this;
      if (socket.readyState !== WebSocket.OPEN || socket.bufferedAmount > MAX_UNSENT_BYTES) return;
      socket.send(data as Uint8Array<ArrayBuffer>);
    });
    this.connect();
  }

  close(): void {
    this.isClosed = true;
    this.socket.close();
  }

  private connect(): void {
    if (this.isClosed) return;
    this.socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`);
    this.socket.binaryType = "arraybuffer";
    this.socket.onmessage = ({ data }) => this.link.arrive(new Uint8Array(data));
    this.socket.onclose = () => setTimeout(() => this.connect(), RECONNECT_MS);
  }
}
