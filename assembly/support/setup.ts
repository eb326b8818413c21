import { Setup } from "../interface/game";
import { readSetup } from "../interface/spritelet";

const record = memory.data(Setup.Size, 4);
readSetup(record);

/** The address of a field of the host's Setup record. */
export function setupField(field: Setup): usize {
  return record + <usize>field;
}

export function setupText(field: Setup): string {
  const address = setupField(field);
  const text = blankString(load<u16>(address));
  memory.copy(changetype<usize>(text), address + 2, text.length << 1);
  return text;
}

/** A string whose units the caller fills in. */
export function blankString(length: i32): string {
  return changetype<string>(__new(length << 1, idof<string>()));
}
