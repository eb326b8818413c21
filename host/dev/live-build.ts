import { buildGame } from "../build/build-game";
import { digest } from "../compile/cache";
import { CompileError } from "../compile/compile-error";
import type { OptimizedMessage, ServerMessage } from "../simulator/workbench/messages";
import { describeDraft } from "./draft";
import { Optimizer } from "./optimizer";
import { ProjectWatcher } from "./project-watcher";

export interface LiveBuildListener {
  /** Takes what the pages should hear. */
  send(message: ServerMessage): void;
  /** Takes what the terminal should show. */
  report(text: string): void;
}

/** Builds a game again whenever it changes: a draft at once, and the optimised code after it. */
export class LiveBuild {
  private readonly watcher: ProjectWatcher;
  private readonly optimizer = new Optimizer();
  private files: string[] = [];
  private result: ServerMessage = { kind: "building" };
  /** The digest of the last draft's wasm, and the optimised code that is known for a digest. */
  private code?: string;
  private optimized?: { code: string; message: OptimizedMessage };
  private changes: number = 0;
  private isBuilding: boolean = false;
  private isOptimizing: boolean = false;
  private isClosed: boolean = false;

  constructor(
    private readonly dir: string,
    private readonly listener: LiveBuildListener,
  ) {
    this.watcher = new ProjectWatcher(dir, () => void this.rebuild());
  }

  /** What a page that has just opened must hear. */
  get messages(): ServerMessage[] {
    const { optimized, code, result } = this;
    return optimized && optimized.code === code ? [result, optimized.message] : [result];
  }

  /** Builds until no change is left. A failed build is a message, not an error. */
  async rebuild(): Promise<void> {
    this.changes++;
    if (this.isBuilding) return;
    this.isBuilding = true;
    for (let built = 0; built !== this.changes && !this.isClosed;) {
      built = this.changes;
      await this.buildDraft();
    }
    this.isBuilding = false;
    void this.optimize();
  }

  close(): void {
    this.isClosed = true;
    this.watcher.close();
    this.optimizer.close();
  }

  private async buildDraft(): Promise<void> {
    const { listener, result: before } = this;
    const started = performance.now();
    listener.send({ kind: "building" });
    let report: string;
    try {
      this.watcher.cover(this.files);
      const built = await buildGame(this.dir, { workbench: true, draft: true });
      this.result = await describeDraft(built);
      this.code = digest(built.wasm);
      this.files = built.files;
      if (!this.isClosed) this.watcher.cover(this.files);
      report = `Built in ${((performance.now() - started) / 1000).toFixed(2)} s`;
    } catch (error) {
      report = (error as Error).message;
      const problems = error instanceof CompileError ? error.problems : [{ message: report }];
      this.result = { kind: "failed", failure: { title: "The game does not build", problems } };
      this.code = undefined;
    }
    if (JSON.stringify(this.result) === JSON.stringify(before)) {
      return listener.send({ kind: "unchanged" });
    }
    for (const message of this.messages) listener.send(message);
    listener.report(report);
  }

  private async optimize(): Promise<void> {
    const { code, changes } = this;
    if (this.isOptimizing || this.isBuilding || this.isClosed) return;
    if (!code || code === this.optimized?.code) return;
    this.isOptimizing = true;
    const message = await this.optimizer.optimize(this.dir).catch((error: Error) => error.message);
    this.isOptimizing = false;
    // After a change, what it built may not be the draft's code.
    if (changes !== this.changes || this.isClosed) return this.optimize();
    if (typeof message === "string") return this.listener.report(message);
    this.optimized = { code, message };
    this.listener.send(message);
  }
}
