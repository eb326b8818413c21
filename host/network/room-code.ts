import { MAX_ROOM_CODE } from "../../assembly/interface/game";
import { UserError } from "../user-error";

/** Without vowels, so that it spells nothing, and without what can be taken for another sign. */
const SIGNS = "CDFGHJKMNPRTVWXY3469";
const LENGTH = 7;

/** One of over a billion codes that are easy to read out. */
export function randomRoomCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(LENGTH));
  return Array.from(numbers, (number) => SIGNS[number % SIGNS.length]).join("");
}

/** A code as the user typed it, without the space around it. Its case is the server's to ignore. */
export function parseRoomCode(text: string): string {
  const code = text.trim();
  if (/^[!-~]+$/.test(code) && code.length <= MAX_ROOM_CODE) return code;
  throw new UserError(
    `A room code is 1 to ${MAX_ROOM_CODE} ASCII characters without spaces. Use the one that ` +
      `"spritelet serve" shows.`,
  );
}
