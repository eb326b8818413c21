import { getSystemErrorMap } from "node:util";
import { UserError } from "../user-error";

/** The one message that a failed command prints. */
export function describeFailure(error: unknown): string {
  if (process.env.SPRITELET_DEBUG && error instanceof Error) return error.stack ?? error.message;
  if (error instanceof UserError) return error.message;
  const { path, errno, message } = error as NodeJS.ErrnoException;
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (path && cause) return `${path}: ${cause}. Check the path and its permissions.`;
  return `Spritelet failed unexpectedly: ${message ?? error}. Set SPRITELET_DEBUG=1 to see where.`;
}
