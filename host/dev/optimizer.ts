import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_DIR } from "../paths";
import type { OptimizedMessage } from "../simulator/workbench/messages";

/** Makes optimised builds in a process of low priority, so that they never hold up the next edit. */
export class Optimizer {
  private child?: ChildProcess;

  /** Builds one game at a time. A failure comes back as its message. */
  async optimize(dir: string): Promise<OptimizedMessage | string> {
    if (!this.child?.connected) this.child = startProcess();
    const waiting = new AbortController();
    const { signal } = waiting;
    this.child.send(dir);
    try {
      return await Promise.race([
        once(this.child, "message", { signal }).then(([answer]) => answer),
        once(this.child, "exit", { signal }).then(() => "The optimiser's process ended."),
      ]);
    } finally {
      waiting.abort();
    }
  }

  close(): void {
    this.child?.kill();
  }
}

function startProcess(): ChildProcess {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const child = fork(join(PACKAGE_DIR, "host/dev/optimizer-process.ts"), {
    execArgv: ["--import", tsx],
    env: { ...process.env, TSX_TSCONFIG_PATH: join(PACKAGE_DIR, "tsconfig.json") },
  });
  try {
    setPriority(child.pid!, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Refused when this process's own priority is lower still, which the child has inherited.
  }
  return child;
}
