import { suggestName } from "../project/near-miss";
import type { Project } from "../project/project";
import type { MapSettings, SpriteSettings } from "../project/settings";
import { resolveReference } from "../project/user-file";
import { AssetSetBuilder } from "./asset-set-builder";
import { loadDefaultFont } from "./default-font";
import { parseBdf } from "./font/bdf";
import { ImportCache } from "./import-cache";
import { WorkBudget } from "./limits";
import { bakeMap, type BakedMap } from "./map/bake-map";
import { loadLevels } from "./map/load-levels";
import type { MapContext } from "./map/source-map";
import { Vocabulary } from "./map/vocabulary";
import type { AssetSet } from "./model";
import { AssetNames, toIdentifier, toPascalCase, type Group } from "./names";
import { aboutFile, Refusal, within } from "./refusal";
import { loadSound } from "./sound/load-sound";
import { importSprites } from "./sprite/import-sprites";
import { loadArtwork } from "./sprite/load-artwork";

export interface CollectedAssets {
  set: AssetSet;
  /** The text of generated/assets.ts. */
  namesSource: string;
  /** The files that the assets were made from. */
  files: string[];
}

let lastCache: ImportCache | undefined;

/** Imports all that a project's settings name. `classIds` is the game's `enum ClassID`. */
export async function collectAssets(
  project: Project,
  classIds: Map<string, number>,
): Promise<CollectedAssets> {
  const { settings } = project;
  const collector = new Collector(project, classIds);
  for (const [name, sprite] of Object.entries(settings.sprites))
    await collector.addSprites(name, sprite);
  for (const [name, map] of Object.entries(settings.maps)) await collector.addMaps(name, map);
  for (const [name, file] of Object.entries(settings.sounds)) await collector.addSound(name, file);
  for (const [name, file] of Object.entries(settings.fonts)) await collector.addFont(name, file);
  return collector.finish();
}

class Collector {
  private readonly cache: ImportCache = new ImportCache(lastCache);
  private readonly builder: AssetSetBuilder = new AssetSetBuilder();
  private readonly names: AssetNames = new AssetNames();
  private readonly vocabulary: Vocabulary;

  constructor(
    private readonly project: Project,
    private readonly classIds: Map<string, number>,
  ) {
    const { settingsFile, settings } = project;
    this.vocabulary = aboutFile(settingsFile, () => new Vocabulary(settings.tileTypes, classIds));
  }

  async addSprites(name: string, options: SpriteSettings): Promise<void> {
    const file = this.locate(options.file);
    const sprites = await this.cache.get(["sprite", file, options], (sources) =>
      aboutFile(file, () => importSprites(loadArtwork(file, sources), options)),
    );
    for (const [part, sprite] of sprites) {
      const origin = part ? `animation "${part}" of sprite "${name}"` : `sprite "${name}"`;
      this.name("Sprites", name + toPascalCase(part), this.builder.add(sprite), origin);
    }
  }

  async addMaps(name: string, { file: reference, level }: MapSettings): Promise<void> {
    const file = this.locate(reference);
    const { tileTypes, portrait } = this.project.settings;
    const screen = portrait ? { width: 240, height: 320 } : { width: 320, height: 240 };
    const inputs = ["map", file, level, tileTypes, screen, [...this.classIds]];
    const maps = await this.cache.get(inputs, (sources) => {
      const context = { sources, screen, vocabulary: this.vocabulary, budget: new WorkBudget() };
      return aboutFile(file, () => importMaps(file, level, context));
    });
    for (const [part, map] of maps) {
      const { id, namedTiles } = aboutFile(file, () => this.builder.addMap(map));
      this.name(
        "Maps",
        name + toPascalCase(part),
        id,
        part ? `level "${part}" of map "${name}"` : `map "${name}"`,
      );
      for (const [tile, number] of namedTiles) {
        this.name("Tiles", toIdentifier(tile), number, `a tile named "${tile}" of map "${name}"`);
      }
    }
  }

  async addSound(name: string, reference: string): Promise<void> {
    const file = this.locate(reference);
    const sound = await this.cache.get(["sound", file], (sources) => {
      sources.bytes(file);
      return loadSound(file);
    });
    this.name("Sounds", name, this.builder.add(sound), `sound "${name}"`);
  }

  async addFont(name: string, reference: string): Promise<void> {
    const file = this.locate(reference);
    const font = await this.cache.get(["font", file], (sources) =>
      aboutFile(file, () => parseBdf(sources.bytes(file))),
    );
    this.name("Fonts", name, this.builder.add(font), `font "${name}"`);
  }

  async finish(): Promise<CollectedAssets> {
    lastCache = this.cache;
    return {
      set: this.builder.build(await loadDefaultFont()),
      namesSource: this.names.toSource(this.vocabulary.customTypes),
      files: this.cache.files,
    };
  }

  private locate(reference: string): string {
    return resolveReference(this.project.settingsFile, reference);
  }

  private name(group: Group, member: string, value: number, origin: string): void {
    aboutFile(this.project.settingsFile, () => this.names.add(`${group}.${member}`, value, origin));
  }
}

/** The chosen level or a file's only map, under the name "", or else each level under its own. */
function importMaps(
  file: string,
  chosen: string | undefined,
  context: MapContext,
): [string, BakedMap][] {
  const all = loadLevels(file, context);
  const levels = chosen === undefined ? all : all.filter(({ name }) => name === chosen);
  if (levels.length === 0) {
    const names = all.map(({ name }) => name).filter(Boolean);
    throw new Refusal(`it has no level "${chosen}". ${suggestName(chosen!, names)}`);
  }
  return levels.map(({ name, read }) => {
    const bake = (): BakedMap => bakeMap(read(), context);
    return [levels.length > 1 ? name : "", name ? within(`level "${name}"`, bake) : bake()];
  });
}
