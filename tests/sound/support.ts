import { AssetKind } from "../../assembly/interface/assets";
import { SAMPLE_RATE, SoundCommand, SoundOp, Waveform } from "../../assembly/interface/sound";
import { encodeTune } from "../../host/assets/sound/encode-tune";
import { parseTune } from "../../host/assets/sound/parse-tune";
import { compileTrustedModule } from "../../host/compile/trusted-module";
import { Mixer } from "../../host/sound/mixer";

export const mixerWasm = await compileTrustedModule("mixer");

type Sound = string | Int16Array;

/** A pack of tunes (as text) and samples, numbered from 1. */
export function packOf(...sounds: Sound[]) {
  const directory = [sounds.length];
  let offset = 4 + sounds.length * 12;
  const bodies = sounds.map((sound) => {
    const isTune = typeof sound === "string";
    const bytes = isTune ? encodeTune(parseTune(sound, "a.tune")) : new Uint8Array(sound.buffer);
    directory.push(isTune ? AssetKind.Tune : AssetKind.Sample, offset, bytes.length);
    const padded = Buffer.concat([bytes], (bytes.length + 3) & ~3);
    offset += padded.length;
    return padded;
  });
  return Buffer.concat([new Uint8Array(Uint32Array.from(directory).buffer), ...bodies]);
}

export const mixerOf = (...sounds: Sound[]) => Mixer.create(mixerWasm, packOf(...sounds));

export function command(op: number, asset = 0, volume = 255) {
  const record = Buffer.alloc(SoundCommand.Size);
  record[SoundCommand.Op] = op;
  record[SoundCommand.Volume] = volume;
  record.writeUInt16LE(asset, SoundCommand.Asset);
  return record;
}

export function tone({
  waveform = Waveform.Square,
  from = 440,
  to = from,
  attack = 0,
  hold = 1000,
  release = 0,
}: Record<string, number>) {
  const record = command(SoundOp.Tone, waveform);
  record.writeUInt16LE(from, SoundCommand.Frequency);
  record.writeUInt16LE(to, SoundCommand.EndFrequency);
  record.writeUInt16LE(attack, SoundCommand.Attack);
  record.writeUInt16LE(hold, SoundCommand.Hold);
  record.writeUInt16LE(release, SoundCommand.Release);
  return record;
}

export const between = (samples: Int16Array, fromMs: number, toMs: number) =>
  samples.subarray((fromMs * SAMPLE_RATE) / 1000, (toMs * SAMPLE_RATE) / 1000);

export const peak = (samples: Int16Array) =>
  samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The frequency, from the first and last upward zero crossings. */
export function hertz(samples: Int16Array) {
  const crossings = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
  return ((crossings.length - 1) * SAMPLE_RATE) / (crossings.at(-1)! - crossings[0]);
}
