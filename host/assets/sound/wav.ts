import wavefile from "wavefile";
import { SAMPLE_RATE } from "../../../assembly/interface/sound";
import { fileError } from "../../project/user-file";

const MAX_SECONDS: number = 120;
const RATES = { lowest: 1000, highest: 384_000 };
const EXTENSIBLE: number = 0xfffe;
/** Recorders that cannot go back to their header leave a data length of about 2 or 4 GiB. */
const UNKNOWN_LENGTH: number = 0x7fff0000;
const WAY_OUT: string = "Export it again as 16-bit PCM WAV.";

/** wavefile's name for each "format tag/bits" that it decodes correctly. */
const DEPTHS: Record<string, string> = {
  "1/8": "8",
  "1/16": "16",
  "1/24": "24",
  "1/32": "32",
  "3/32": "32f",
  "3/64": "64",
  "6/8": "8a",
  "7/8": "8m",
};

/** Turns a WAV file into mono i16 samples at the mixer's rate. */
export function decodeWav(bytes: Buffer, file: string): Uint8Array {
  const { format, data } = findChunks(bytes, file);
  const extensible = format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26;
  const tag = format.readUInt16LE(extensible ? 24 : 0);
  const channels = format.readUInt16LE(2);
  const rate = format.readUInt32LE(4);
  const frameBytes = format.readUInt16LE(12);
  const bits = (frameBytes / channels) * 8;
  const depth = DEPTHS[`${tag}/${bits}`];
  if (!depth) throw fileError(file, `its encoding (format ${tag}) is not supported. ${WAY_OUT}`);
  if (rate < RATES.lowest || rate > RATES.highest) {
    throw fileError(file, `its rate of ${rate} Hz is not from 1 to 384 kHz. ${WAY_OUT}`);
  }
  const frames = Math.floor(data.length / frameBytes);
  if (frames === 0) throw fileError(file, `it holds no sound. ${WAY_OUT}`);
  if (frames > rate * MAX_SECONDS) {
    throw fileError(file, `it is over the limit of ${MAX_SECONDS} seconds. Shorten it.`);
  }
  const samples = decodeSamples(data.subarray(0, frames * frameBytes), depth);
  const sound = resample(mixDown(samples, channels), rate);
  const clipped = Int16Array.from(sound, (value) =>
    Math.max(-32768, Math.min(32767, Math.round(value * 32768))),
  );
  return new Uint8Array(clipped.buffer);
}

/** wavefile's own reader trusts the counts in cue and list chunks, which a damaged file can stall. */
function findChunks(bytes: Buffer, file: string): { format: Buffer; data: Buffer } {
  const nameAt = (offset: number): string => bytes.toString("latin1", offset, offset + 4);
  if (nameAt(0) !== "RIFF" || nameAt(8) !== "WAVE") {
    throw fileError(file, `this is not a RIFF WAV file. ${WAY_OUT}`);
  }
  let format: Buffer | undefined;
  let data: Buffer | undefined;
  for (let at = 12; at + 8 <= bytes.length && !(format && data);) {
    const length = bytes.readUInt32LE(at + 4);
    const body = bytes.subarray(at + 8, at + 8 + length);
    if (body.length < length && length < UNKNOWN_LENGTH) break;
    if (nameAt(at) === "fmt " && body.length >= 16) format = body;
    if (nameAt(at) === "data") data = body;
    at += 8 + length + (length & 1);
  }
  if (!format || !data) throw fileError(file, `the file is damaged or cut short. ${WAY_OUT}`);
  return { format, data };
}

/** Interleaved samples from -1 to 1. */
function decodeSamples(data: Buffer, depth: string): Float64Array {
  const wave = new wavefile.WaveFile();
  wave.fromScratch(1, SAMPLE_RATE, depth, []);
  (wave.data as { samples: Uint8Array }).samples = data;
  if (depth === "8a") wave.fromALaw();
  if (depth === "8m") wave.fromMuLaw();
  const samples = wave.getSamples(true);
  if (depth === "32f" || depth === "64") {
    return samples.map((value) => Math.max(-1, Math.min(1, value || 0)));
  }
  const fullScale = 2 ** (Number(wave.bitDepth) - 1);
  const middle = depth === "8" ? fullScale : 0;
  return samples.map((value) => (value - middle) / fullScale);
}

function mixDown(samples: Float64Array, channels: number): Float64Array {
  const mono = new Float64Array(samples.length / channels);
  samples.forEach((value, index) => (mono[Math.floor(index / channels)] += value / channels));
  return mono;
}

function resample(samples: Float64Array, rate: number): Float64Array {
  if (rate === SAMPLE_RATE) return samples;
  const wave = new wavefile.WaveFile();
  // The resampler needs enough for two samples of output.
  const padded = new Float64Array(Math.max(samples.length, Math.ceil(rate / SAMPLE_RATE) * 2));
  padded.set(samples);
  wave.fromScratch(1, rate, "64", padded);
  wave.toSampleRate(SAMPLE_RATE);
  return wave.getSamples(true);
}
