import { closest, distance } from "fastest-levenshtein";

const MOST_LISTED: number = 20;

/** A sentence for an error about an unknown name: the likely one, or else the choices. */
export function suggestName(name: string, known: Iterable<string>): string {
  const choices = [...known];
  if (choices.length === 0) return "There are none to choose from.";
  const typed = name.toLowerCase().slice(0, 100);
  const lowered = choices.map((choice) => choice.toLowerCase());
  const nearest = closest(typed, lowered);
  if (distance(typed, nearest) <= Math.max(2, typed.length / 3)) {
    return `Did you mean "${choices[lowered.indexOf(nearest)]}"?`;
  }
  const more = choices.length > MOST_LISTED ? ", ..." : "";
  return `The choices are: ${choices.slice(0, MOST_LISTED).join(", ")}${more}.`;
}
