import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { SAMPLE_RATE } from "../../assembly/interface/sound";
import { loadSound } from "../../host/assets/sound/load-sound";
import { parseTune } from "../../host/assets/sound/parse-tune";
import { decodeWav } from "../../host/assets/sound/wav";
import { UserError } from "../../host/user-error";
import { hertz, peak } from "./support";

const folder = mkdtempSync(join(tmpdir(), "sound-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(name: string, contents: string | Uint8Array) {
  writeFileSync(join(folder, name), contents);
  return loadSound(join(folder, name));
}

function chunk(name: string, ...parts: Buffer[]) {
  const body = Buffer.concat(parts);
  const length = Buffer.from(Uint32Array.of(body.length).buffer);
  return Buffer.concat([Buffer.from(name), length, body, Buffer.alloc(body.length & 1)]);
}

/** A fifth of a second of a sine at half of full scale. */
function wav({ tag = 1, bits = 16, rate = 44100, channels = 1, pitch = 440, extensible = false }) {
  const size = bits / 8;
  const data = Buffer.alloc((rate / 5) * channels * size);
  for (let at = 0; at < data.length; at += size) {
    const value = Math.sin((Math.floor(at / size / channels) * 2 * Math.PI * pitch) / rate) / 2;
    if (tag === 3) data[bits === 32 ? "writeFloatLE" : "writeDoubleLE"](value, at);
    else if (bits === 8) data[at] = Math.round(128 + value * 128);
    else data.writeIntLE(Math.round(value * 2 ** (bits - 1)), at, size);
  }
  const format = Buffer.alloc(extensible ? 40 : 16);
  format.writeUInt16LE(extensible ? 0xfffe : tag, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt16LE(channels * size, 12);
  format.writeUInt16LE(bits, 14);
  if (extensible) format.writeUInt16LE(tag, 24);
  const odd = chunk("LIST", Buffer.from("odd"));
  return chunk("RIFF", Buffer.from("WAVE"), chunk("fmt ", format), odd, chunk("data", data));
}

const samplesOf = async (bytes: Buffer) =>
  new Int16Array((await load("a.WAV", bytes)).bytes.buffer);

describe("WAV files", () => {
  it.each([
    { bits: 8, rate: 8000 },
    { bits: 16, rate: 22050 },
    { bits: 16, rate: 44100, channels: 2 },
    { bits: 24, rate: 192000, extensible: true },
    { bits: 32, rate: 48000, channels: 6, extensible: true },
    { tag: 3, bits: 32 },
    { tag: 3, bits: 32, extensible: true },
    { tag: 3, bits: 64, rate: 11025 },
  ])("keep their pitch, level and length: %o", async (format) => {
    const samples = await samplesOf(wav(format));
    expect(samples.length).toBeCloseTo(SAMPLE_RATE / 5, -1);
    expect(hertz(samples.subarray(200, -200))).toBeCloseTo(440, 0);
    expect(peak(samples.subarray(200, -200)) / 16384).toBeCloseTo(1, 1);
  });

  it.each([
    [6, 0xaa, 32256],
    [7, 0x80, 32124],
  ])("expand G.711 format %i", async (tag, code, value) => {
    const file = wav({ tag, bits: 8, rate: SAMPLE_RATE });
    expect((await samplesOf(file.fill(code, file.length - 100))).at(-10)).toBe(value);
  });

  it("lose what is too high for the mixer, rather than folding it down", async () => {
    expect(peak((await samplesOf(wav({ pitch: 18000 }))).subarray(200, -200))).toBeLessThan(100);
  });

  it.each([
    ["a.wav", wav({}).subarray(0, 500), /a\.wav: the file is damaged or cut short/],
    ["a.wav", wav({ tag: 2 }), /format 2\) is not supported/],
    ["a.wav", wav({ rate: 500 }), /500 Hz/],
    ["a.wav", Buffer.from("ID3"), /not a RIFF WAV/],
    ["a.mp3", Buffer.from("ID3"), /Export it as WAV/],
  ])("are refused with the cause (%#)", async (name, bytes, message) => {
    await expect(load(name, bytes)).rejects.toThrow(message);
  });

  it("load or give a UserError, whatever the damage to their header", () => {
    const whole = wav({ rate: 1000, extensible: true });
    const damage = fc.array(fc.tuple(fc.nat(80), fc.nat(255)), { maxLength: 3 });
    fc.assert(
      fc.property(damage, (bytes) => {
        const file = Buffer.from(whole);
        for (const [at, value] of bytes) file[at] = value;
        try {
          return decodeWav(file, "a.wav").length >= 2;
        } catch (error) {
          return error instanceof UserError;
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("tune files", () => {
  const notesOf = (text: string) => parseTune(`track saw\n${text}`, "a.tune")[0].notes;

  it("know pitches, lengths and nested repeats", () => {
    const pitches = notesOf("A4 a#4 Bb4 A0 100hz r # A5").map((note) => Math.round(note.pitch));
    expect(pitches).toEqual([440, 466, 466, 28, 100, 0]);
    const lengths = notesOf("C4 C4:8 | C4 C4:4. C4:2+8 C4:90ms").map((note) => note.seconds);
    expect(lengths).toEqual([0.5, 0.25, 0.25, 0.75, 1.25, 0.09]);
    expect(notesOf("[A4 [A5\nr]x2]x2")).toEqual(notesOf("A4 A5 r A5 r A4 A5 r A5 r"));
  });

  it("give the same bytes as Windows saves them", async () => {
    const text = "# Café\ntempo 90\ntrack noise volume 5\nC4 D4\n";
    const windows = "\ufeff" + text.replaceAll("\n", " \r\n").replaceAll(" ", "\t");
    expect(await load("b.tune", windows)).toEqual(await load("a.tune", text));
  });

  it("include the manual's examples", () => {
    const examples = [...readFileSync("docs/sound.md", "utf8").matchAll(/```tune\n(.*?)```/gs)];
    expect(examples.map(([, text]) => parseTune(text, "manual").length)).toEqual([1, 3]);
  });

  it.each([
    ["C4", /a\.tune:1: "C4" is in no track/],
    ["track sqare", /:1: .*Did you mean "square"/],
    ["track saw volme 3", /:1: .*Did you mean "volume"/],
    ["track saw volume 101", /:1: volume must be a number from 0 to 100/],
    ["track saw\n\nC4 H4", /:3: "H4" is not a note/],
    ["track saw\nC4:0", /:2: "0" is not a length/],
    ["track saw\nC4:1ms", /:2: .*too short/],
    ["track saw\n9000hz", /:2: .*out of range/],
    ["track saw\n[ C4\nD4", /:2: .*never closed/],
    ["track saw\nC4 ]x2", /:2: .*has no "\["/],
    ["track saw\n[ C4 ]", /:2: .*needs a count/],
    ["track saw\ntrack saw\nC4", /:1: .*no notes/],
    ["track saw\nC4\ntempo 90", /:3: move the tempo/],
    ["track saw\nC4\n".repeat(5), /:9: .*at most 4 tracks/],
    ["track saw\n[[[C4:2ms]x999]x999]x999", /:2: .*limit/],
    ["# nothing", /a\.tune: the tune is empty/],
  ])("report the mistake in %j", (text, message) => {
    expect(() => parseTune(text, "a.tune")).toThrow(message);
  });
});
