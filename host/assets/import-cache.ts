import { Sources } from "./sources";

interface Entry {
  sources: Sources;
  result: unknown;
}

/** The imports of one build. The next build takes over those whose files have not changed. */
export class ImportCache {
  private readonly entries: Map<string, Entry> = new Map();
  private readonly earlier: Map<string, Entry>;

  constructor(previous?: ImportCache) {
    this.earlier = new Map(previous?.entries);
  }

  /** Every file that the imports read. */
  get files(): string[] {
    return [
      ...new Set([...this.entries.values()].flatMap(({ sources }) => [...sources.contents.keys()])),
    ];
  }

  /** `inputs` is all that the result depends on, beside the files read through `sources`. */
  async get<T>(inputs: unknown[], load: (sources: Sources) => T | Promise<T>): Promise<T> {
    const key = JSON.stringify(inputs);
    let entry = this.entries.get(key) ?? this.earlier.get(key);
    this.earlier.delete(key);
    if (!entry?.sources.areUnchanged()) {
      const sources = new Sources();
      entry = { sources, result: await load(sources) };
    }
    this.entries.set(key, entry);
    return entry.result as T;
  }
}
