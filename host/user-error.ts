/** A failure that the user can mend. Its message names the file, the cause and the fix. */
export class UserError extends Error {
  override name: string = "UserError";
}
