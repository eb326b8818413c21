import { fileError } from "../project/user-file";

/** Why something cannot be imported, and the way out. `aboutFile` adds the file's name. */
export class Refusal extends Error {}

/** Runs an importer, and turns its refusal into an error for the user. */
export function aboutFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? fileError(file, error.message) : error;
  }
}

/** Says in which part of a file a refusal arose. */
export function within<T>(part: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${part}: ${error.message}`) : error;
  }
}

/** The refusal of a file that breaks the rules of its format. */
export function damaged(detail: string): Refusal {
  return new Refusal(`the file is damaged (${detail}). Save it again from its editor.`);
}

/** Calls a library's decoder, whose every failure means a damaged file. */
export function decoding<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged((error as Error).message);
  }
}
