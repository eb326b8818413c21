import {
  MAX_MIX_SAMPLES,
  MIXER_ARENA_BYTES,
  type MixerResult,
  SoundCommand,
} from "../../assembly/interface/sound";

interface MixerExports {
  memory: WebAssembly.Memory;
  configure(assets: number, assetsSize: number): void;
  commandBuffer(): number;
  submit(): MixerResult;
  mix(count: number): number;
  isPlaying(): number;
}

const PAGE_BYTES: number = 65536;

/** The mixer module, for Node and the browser. */
export class Mixer {
  private readonly memory: Uint8Array<ArrayBuffer>;

  /** `wasm` is the compiled mixer module, and `pack` a cart's asset pack. */
  static async create(wasm: Uint8Array, pack: Uint8Array): Promise<Mixer> {
    const { instance } = await WebAssembly.instantiate(new Uint8Array(wasm));
    return new Mixer(instance.exports as unknown as MixerExports, pack);
  }

  private constructor(
    private readonly module: MixerExports,
    pack: Uint8Array,
  ) {
    module.memory.grow(Math.ceil((MIXER_ARENA_BYTES + pack.length) / PAGE_BYTES) - 1);
    this.memory = new Uint8Array(module.memory.buffer);
    this.memory.set(pack, MIXER_ARENA_BYTES);
    module.configure(MIXER_ARENA_BYTES, pack.length);
  }

  /** Carries out one SoundCommand record. A bad one changes nothing. */
  submit(command: Uint8Array): MixerResult {
    this.memory.set(command.subarray(0, SoundCommand.Size), this.module.commandBuffer());
    return this.module.submit();
  }

  /** The next `count` samples. */
  mix(count: number): Int16Array<ArrayBuffer> {
    const samples = new Int16Array(count);
    for (let done = 0; done < count; done += MAX_MIX_SAMPLES) {
      const run = Math.min(count - done, MAX_MIX_SAMPLES);
      samples.set(new Int16Array(this.memory.buffer, this.module.mix(run), run), done);
    }
    return samples;
  }

  /** False while there is only silence to come. */
  get isPlaying(): boolean {
    return this.module.isPlaying() !== 0;
  }

  /** Everything that is playing, and how far it has come. */
  snapshot(): Uint8Array {
    return this.memory.slice(0, MIXER_ARENA_BYTES);
  }

  /** Goes back to a snapshot of this mixer. */
  restore(snapshot: Uint8Array): void {
    this.memory.set(snapshot);
  }
}
