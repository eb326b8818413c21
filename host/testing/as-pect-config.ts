import { loadDefaultFont } from "../assets/default-font";
import { buildAssets } from "../build/build-game";
import { describeFailure } from "../cli/failure";
import { encodePack } from "../pack/encode-pack";
import { createImports, type GameHost } from "../runtime/imports";

export interface SpecOptions extends Partial<GameHost> {
  /** Globs of the spec files. */
  entries: string[];
  /** A game's folder, whose assets the specs get. */
  game?: string;
}

type Instance = { exports: { memory: WebAssembly.Memory } };

/** Makes an as-pect configuration whose specs run on the real host: assets, saves and faults. */
export async function asPectConfig({ entries, game, ...host }: SpecOptions): Promise<object> {
  const pack = host.pack ?? (await packOf(game).catch(exitWithMessage));
  return {
    entries,
    async instantiate(
      _memory: WebAssembly.Memory,
      withTestImports: (imports: object) => object,
      instantiate: (binary: Uint8Array, imports: object) => Promise<Instance>,
      binary: Uint8Array,
    ): Promise<Instance> {
      const defaults = { screen: { width: 320, height: 240 }, onLog: console.log };
      const spritelet = createImports(
        { ...defaults, ...host, pack },
        () => instance.exports.memory,
      );
      const instance: Instance = await instantiate(binary, withTestImports({ spritelet }));
      return instance;
    },
  };
}

async function packOf(game: string | undefined): Promise<Uint8Array> {
  if (game !== undefined) return (await buildAssets(game)).pack;
  return encodePack({ defaultFont: await loadDefaultFont(), tiles: [], assets: [] });
}

/** As-pect would print a stack trace. */
function exitWithMessage(error: unknown): never {
  console.error(describeFailure(error));
  process.exit(1);
}
