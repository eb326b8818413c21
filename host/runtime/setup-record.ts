import {
  MAX_ROOM_CODE,
  MAX_SCENE_NAME,
  NetworkRole,
  SECRET_BYTES,
  Setup,
} from "../../assembly/interface/game";
import { UserError } from "../user-error";

/** What a game learns about its run when it boots. */
export interface GameSetup {
  screen: { width: number; height: number };
  /** The scene to start in, if not the first. */
  scene?: string;
  cartCrc?: number;
  network?: { role: NetworkRole; room: string };
}

/** Refuses a scene name that no host can hand to a game. */
export function checkSceneName(scene: string = ""): void {
  checkLength("scene name", scene, MAX_SCENE_NAME);
}

/** Lays out the Setup record. */
export function encodeSetup({ screen, scene = "", cartCrc = 0, network }: GameSetup): Uint8Array {
  const { role = NetworkRole.Offline, room = "" } = network ?? {};
  checkSceneName(scene);
  checkLength("room code", room, MAX_ROOM_CODE);
  const record = new Uint8Array(Setup.Size);
  const view = new DataView(record.buffer);
  view.setUint16(Setup.Width, screen.width, true);
  view.setUint16(Setup.Height, screen.height, true);
  view.setUint32(Setup.Role, role, true);
  view.setUint32(Setup.CartCrc, cartCrc, true);
  if (role !== NetworkRole.Offline) {
    crypto.getRandomValues(record.subarray(Setup.Secret, Setup.Secret + SECRET_BYTES));
  }
  writeString(view, Setup.Room, room);
  writeString(view, Setup.Scene, scene);
  return record;
}

function checkLength(what: string, text: string, limit: number): void {
  if (text.length <= limit) return;
  throw new UserError(`The ${what} "${text}" is too long. Use at most ${limit} characters.`);
}

function writeString(view: DataView, offset: number, text: string): void {
  view.setUint16(offset, text.length, true);
  for (let unit = 0; unit < text.length; unit++) {
    view.setUint16(offset + 2 + 2 * unit, text.charCodeAt(unit), true);
  }
}
