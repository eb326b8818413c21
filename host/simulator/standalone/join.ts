import { useState } from "preact/hooks";
import { MAX_ROOM_CODE } from "../../../assembly/interface/game";
import { parseRoomCode } from "../../network/room-code";
import { html, type Markup } from "../html";

/** The code in the page's address, after the #, which a browser never sends to the server. */
export function linkedRoomCode(): string | undefined {
  try {
    return parseRoomCode(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return undefined;
  }
}

/** Asks for the room code. `notice` says why the last try failed. */
export function JoinForm(props: { notice: string; onJoin(room: string): void }): Markup {
  const [mistake, setMistake] = useState("");
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("room") as string;
    try {
      props.onJoin(parseRoomCode(typed));
    } catch (error) {
      setMistake((error as Error).message);
    }
  };
  return html`<div class="failure">
    <form class="join" onSubmit=${submit}>
      <label for="room">Room code</label>
      <input
        id="room"
        name="room"
        size=${MAX_ROOM_CODE}
        required
        autofocus
        autocomplete="off"
        spellcheck=${false}
      />
      <button class="button">Join</button>
      <p role="alert">${mistake || props.notice}</p>
    </form>
  </div>`;
}
