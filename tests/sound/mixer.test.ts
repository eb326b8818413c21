import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  MAX_MIX_SAMPLES,
  MIXER_ARENA_BYTES,
  MixerResult,
  SAMPLE_RATE,
  SoundOp,
  Waveform,
} from "../../assembly/interface/sound";
import { Mixer } from "../../host/sound/mixer";
import { between, command, hertz, mixerOf, mixerWasm, packOf, peak, tone } from "./support";

const SONG = "tempo 137\ntrack saw decay 80 sustain 40\nC4:12 E4 G4>C5\ntrack triangle\nC2:16 r";
const steady = (value: number, length = 1000) => new Int16Array(length).fill(value);

async function play(record: Uint8Array, ...sounds: Parameters<typeof mixerOf>) {
  const mixer = await mixerOf(...sounds);
  expect(mixer.submit(record)).toBe(MixerResult.Ok);
  return mixer.mix(SAMPLE_RATE * 2);
}

describe("tones", () => {
  it.each([Waveform.Square, Waveform.Pulse, Waveform.Triangle, Waveform.Saw])(
    "waveform %i is in tune and has no offset",
    async (waveform) => {
      for (const from of [55, 440, 3000]) {
        const samples = between(await play(tone({ waveform, from })), 0, 1000);
        expect(hertz(samples) / from).toBeCloseTo(1, 3);
        expect(Math.abs(samples.reduce((a, b) => a + b) / samples.length)).toBeLessThan(100);
      }
    },
  );

  it("slide", async () => {
    const samples = await play(tone({ from: 2000, to: 1000 }));
    expect(hertz(between(samples, 0, 100))).toBeCloseTo(1950, -1);
    expect(hertz(between(samples, 900, 1000))).toBeCloseTo(1050, -1);
  });

  it("follow their envelope, then end", async () => {
    const samples = await play(tone({ attack: 200, hold: 200, release: 400 }));
    const levels = [100, 300, 600, 700].map((ms) => peak(between(samples, ms - 1, ms)) / 8192);
    [0.5, 1, 0.5, 0.25].forEach((level, at) => expect(levels[at]).toBeCloseTo(level, 1));
    expect(peak(between(samples, 800, 2000))).toBe(0);
  });

  it("make brighter noise at a higher pitch", async () => {
    const noise = async (from: number) =>
      hertz(between(await play(tone({ waveform: Waveform.Noise, from })), 0, 1000));
    expect(await noise(2000)).toBeGreaterThan(10 * (await noise(100)));
  });
});

describe("tunes", () => {
  it("play their notes, rests and envelopes on time", async () => {
    const text = "track square volume 100 attack 0 decay 100 sustain 50 release 0\nA4 r C5:2";
    const samples = await play(command(SoundOp.Play, 1), text);
    expect(hertz(between(samples, 0, 500))).toBeCloseTo(440, 0);
    expect(peak(between(samples, 0, 5)) / 8192).toBeCloseTo(1, 1);
    expect(peak(between(samples, 100, 500)) / 8192).toBeCloseTo(0.5, 1);
    expect(peak(between(samples, 500, 1000))).toBe(0);
    expect(hertz(between(samples, 1000, 2000))).toBeCloseTo(523.25, 0);
  });

  it("are heard even when the release is longer than the note", async () => {
    const samples = await play(command(SoundOp.Play, 1), "track square release 900\nA4:50ms");
    expect(peak(samples)).toBeGreaterThan(5000);
    expect(peak(between(samples, 51, 2000))).toBe(0);
  });

  it("loop as music without their tracks drifting apart", async () => {
    const mixer = await mixerOf(SONG);
    mixer.submit(command(SoundOp.Music, 1));
    const length = Math.round((60 / 137) * SAMPLE_RATE);
    const first = mixer.mix(length);
    mixer.mix(length * 100);
    expect(peak(first)).toBeGreaterThan(5000);
    expect(mixer.mix(length)).toEqual(first);
  });

  it("sound the same however the samples are asked for, and after a restore", async () => {
    const mixer = await mixerOf(SONG);
    mixer.submit(command(SoundOp.Music, 1));
    mixer.submit(tone({ waveform: Waveform.Noise, to: 40, attack: 30, hold: 9, release: 99 }));
    const start = mixer.snapshot();
    const whole = mixer.mix(14000);
    mixer.restore(start);
    expect(Array.from({ length: 2000 }, () => [...mixer.mix(7)]).flat()).toEqual([...whole]);
  });
});

describe("channels", () => {
  it("play a sample as it is, once as an effect and for ever as music", async () => {
    const sample = Int16Array.of(1000, -20000, 30000);
    const near = (values: number[]) => values.map((value) => expect.closeTo(value, -1));
    const start = async (op: number) => [...(await play(command(op, 1), sample)).subarray(0, 5)];
    expect(await start(SoundOp.Play)).toEqual(near([1000, -20000, 30000, 0, 0]));
    expect(await start(SoundOp.Music)).toEqual(near([1000, -20000, 30000, 1000, -20000]));
  });

  it("hold music and four effects; a fifth replaces the oldest", async () => {
    const mixer = await mixerOf(...[100, 200, 400, 800, 1600, 3200].map((value) => steady(value)));
    mixer.submit(command(SoundOp.Music, 1));
    for (const asset of [2, 3, 4, 5]) mixer.submit(command(SoundOp.Play, asset));
    expect(mixer.mix(1)[0]).toBeCloseTo(3100, -1);
    mixer.submit(command(SoundOp.Play, 6));
    expect(mixer.mix(1)[0]).toBeCloseTo(6100, -1);
    mixer.submit(command(SoundOp.Volume, 0, 51));
    expect(mixer.mix(1)[0]).toBeCloseTo(1220, -1);
    mixer.submit(command(SoundOp.Stop));
    expect(mixer.mix(1)[0]).toBeCloseTo(20, -1);
    expect(mixer.isPlaying).toBe(true);
    mixer.submit(command(SoundOp.Music, 0));
    expect([mixer.mix(1)[0], mixer.isPlaying]).toEqual([0, false]);
  });

  it.each([
    ["high samples", steady(32767), 32767],
    ["low samples", steady(-32768), -32768],
    ["twenty tracks", "track pulse volume 100 attack 0\n1hz:1\n".repeat(4), 32767],
  ])("saturate with %s", async (_name, sound, limit) => {
    const mixer = await mixerOf(sound);
    mixer.submit(command(SoundOp.Music, 1));
    for (let effect = 0; effect < 4; effect++) mixer.submit(command(SoundOp.Play, 1));
    expect(mixer.mix(1000)).toEqual(steady(limit));
  });
});

describe("bad input", () => {
  it("is refused, and leaves the music playing", async () => {
    const mixer = await mixerOf(steady(500));
    mixer.submit(command(SoundOp.Music, 1));
    expect(mixer.submit(command(SoundOp.Music, 2))).toBe(MixerResult.BadAsset);
    expect(mixer.submit(command(SoundOp.Play, 0))).toBe(MixerResult.BadAsset);
    expect(mixer.submit(command(SoundOp.Tone, 5))).toBe(MixerResult.BadCommand);
    expect(mixer.submit(command(99))).toBe(MixerResult.BadCommand);
    expect(mixer.mix(1)[0]).toBeCloseTo(500, -1);
  });

  it("never takes the mixer outside its arena and the pack", async () => {
    // The pack ends where the memory does, so that reading past it traps.
    const { instance } = await WebAssembly.instantiate(mixerWasm);
    const module = instance.exports as Record<string, (...values: number[]) => number>;
    const memory = Buffer.from((instance.exports.memory as WebAssembly.Memory).buffer);
    const pack = packOf(steady(9, 4), SONG);
    const base = memory.length - pack.length;
    const word = fc.oneof(fc.integer({ min: -8, max: pack.length + 8 }), fc.integer());
    const damage = fc.array(fc.tuple(fc.nat(pack.length / 4 - 1), word), { maxLength: 4 });
    const record = fc.tuple(fc.nat(6), fc.nat(5), fc.uint8Array({ minLength: 12, maxLength: 12 }));
    const results = new Set<number>();
    fc.assert(
      fc.property(damage, fc.array(record, { minLength: 4 }), (words, records) => {
        memory.set(pack, base);
        for (const [at, value] of words) memory.writeInt32LE(value, base + at * 4);
        module.configure(base, pack.length);
        for (const [op, asset, rest] of records) {
          memory.set([op, 255, asset, 0, ...rest], module.commandBuffer());
          results.add(module.submit());
          expect(module.mix(-1) + MAX_MIX_SAMPLES * 2).toBeLessThanOrEqual(MIXER_ARENA_BYTES);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(results.size).toBe(3);
    expect(memory.subarray(MIXER_ARENA_BYTES, base).some((byte) => byte !== 0)).toBe(false);
  });

  it("cannot stall the mixer with a loop of empty notes", async () => {
    const pack = packOf("track square\nC4");
    const mixer = await Mixer.create(mixerWasm, pack.fill(0, pack.length - 4));
    expect(mixer.submit(command(SoundOp.Music, 1))).toBe(MixerResult.Ok);
    expect(peak(mixer.mix(1000))).toBeGreaterThan(0);
  });
});
