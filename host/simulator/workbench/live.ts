import { LIVE_PATH, type ServerMessage } from "./messages";

const RECONNECT_MS: number = 1000;

/** Hears of each build from `spritelet dev`, also after that has been restarted. */
export function listenToBuilds(
  onMessage: (message: ServerMessage) => void,
  onClose?: () => void,
): void {
  const socket = new WebSocket(`ws://${location.host}${LIVE_PATH}`);
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = () => {
    onClose?.();
    setTimeout(() => listenToBuilds(onMessage, onClose), RECONNECT_MS);
  };
}
