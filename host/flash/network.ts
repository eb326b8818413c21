import { WIFI_MAGIC, WifiRecord } from "../../assembly/interface/flash";
import { MAX_ROOM_CODE } from "../../assembly/interface/game";
import { RecordWriter } from "../boards/record-writer";
import { UserError } from "../user-error";

/** How a board reaches a multiplayer server. */
export interface NetworkSettings {
  wifiName: string;
  /** Empty for an open network. */
  password: string;
  /** HOST:PORT. */
  server: string;
  room: string;
}

const MAX_NAME_BYTES = 32;

/** Checks the settings and makes the Wi-Fi partition's record. No message quotes the password. */
export function encodeNetwork({ wifiName, password, server, room }: NetworkSettings): Uint8Array {
  if (!isText(wifiName, 1, MAX_NAME_BYTES)) {
    throw new UserError(`A Wi-Fi name has 1 to ${MAX_NAME_BYTES} bytes. Check its spelling.`);
  }
  if (password !== "" && !isText(password, 8, 63) && !/^[0-9a-f]{64}$/i.test(password)) {
    throw new UserError(
      "A Wi-Fi password has 8 to 63 characters, or 64 hex digits. Check it, or give an empty one " +
        "for an open network.",
    );
  }
  const [, host, port] = /^([a-z0-9.-]{1,63}):(\d{1,5})$/i.exec(server) ?? [];
  if (!host || Number(port) < 1 || Number(port) > 0xffff) {
    throw new UserError(`The server "${server}" is not HOST:PORT. Write it as 192.168.1.20:7777.`);
  }
  if (/^(localhost|0\.0\.0\.0|127\.[\d.]+)$/i.test(host)) {
    throw new UserError(
      `To a board, ${host} is the board itself. Give the server's address on the Wi-Fi network.`,
    );
  }
  if (!/^[!-~]+$/.test(room) || room.length > MAX_ROOM_CODE) {
    throw new UserError(
      `A room code is 1 to ${MAX_ROOM_CODE} ASCII characters without spaces. Use the one that ` +
        `"spritelet serve" shows.`,
    );
  }
  const out = new RecordWriter(WifiRecord.Size);
  out.u32(WifiRecord.Magic, WIFI_MAGIC);
  out.u16(WifiRecord.ServerPort, Number(port));
  out.text(WifiRecord.Name, wifiName);
  out.text(WifiRecord.Password, password);
  out.text(WifiRecord.Server, host);
  out.text(WifiRecord.Room, room);
  return out.sealed();
}

function isText(text: string, leastBytes: number, mostBytes: number): boolean {
  const { length } = new TextEncoder().encode(text);
  return length >= leastBytes && length <= mostBytes && !/\p{Cc}/u.test(text);
}
