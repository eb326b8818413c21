import { Features } from "./features";

/** While a client predicts its pawn, the pawn may change itself and nothing else. */
export class Rehearsal {
  static active: bool = false;
}

export function rehearsing(): bool {
  return Features.network && Rehearsal.active;
}
