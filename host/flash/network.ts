import { WIFI_MAGIC, WifiRecord } from "../../assembly/interface/flash";
import { RecordWriter } from "../boards/record-writer";
import { parseRoomCode } from "../network/room-code";
import { parseServerAddress } from "../network/server-address";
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
  const { host, port } = parseServerAddress(server);
  if (/^(localhost|0\.0\.0\.0|127\.[\d.]+)$/i.test(host)) {
    throw new UserError(
      `To a board, ${host} is the board itself. Give the server's address on the Wi-Fi network.`,
    );
  }
  const out = new RecordWriter(WifiRecord.Size);
  out.u32(WifiRecord.Magic, WIFI_MAGIC);
  out.u16(WifiRecord.ServerPort, port);
  out.text(WifiRecord.Name, wifiName);
  out.text(WifiRecord.Password, password);
  out.text(WifiRecord.Server, host);
  out.text(WifiRecord.Room, parseRoomCode(room));
  return out.sealed();
}

function isText(text: string, leastBytes: number, mostBytes: number): boolean {
  const { length } = new TextEncoder().encode(text);
  return length >= leastBytes && length <= mostBytes && !/\p{Cc}/u.test(text);
}
