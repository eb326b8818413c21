import { decodeUserText, readUserFile } from "../project/user-file";

/** The files that one import reads. They say what to watch, and when to import again. */
export class Sources {
  readonly contents: Map<string, Buffer> = new Map();

  bytes(file: string): Buffer {
    const bytes = this.contents.get(file) ?? readUserFile(file);
    this.contents.set(file, bytes);
    return bytes;
  }

  text(file: string): string {
    return decodeUserText(this.bytes(file), file);
  }

  /** Whether every file still holds what was read. Dates can miss a quick second save. */
  areUnchanged(): boolean {
    try {
      return [...this.contents].every(([file, bytes]) => readUserFile(file).equals(bytes));
    } catch {
      return false;
    }
  }
}
