import CRC32 from "crc-32";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { beforeAll, describe, expect, test } from "vitest";
import { Button, NetworkRole, Setup } from "../../assembly/interface/game";
import { SerialCommand } from "../../assembly/interface/serial";
import { SAMPLE_RATE, SoundOp } from "../../assembly/interface/sound";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import { writeList } from "../../host/display/list-writer";
import { Mixer } from "../../host/sound/mixer";
import { command, mixerWasm, tone } from "../sound/support";
import { Asset, pack, tour } from "./support/assets";
import { call, cartOf, data, press, shown, slideShow, when } from "./support/carts";
import { expectedOf } from "./support/node-host";

const board = await loadBoard("cyd");
let executable: string;

beforeAll(async () => {
  executable = await buildVirtualBoard();
});

describe("by the modelled clock", () => {
  // A prime number of colours, so that no frame repeats the one before when some are dropped.
  const cart = slideShow(
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((background) => writeList([], { background })),
  );
  const paced = { cart, board, frames: 180, schedule: "one-core" as const };

  test("a slow bus drops frames but no ticks", async () => {
    const { ticks, frames, seconds } = await runOnVirtualBoard({ ...paced, executable });
    expect(ticks / seconds).toBeCloseTo(59.5, 0);
    expect(frames / seconds).toBeCloseTo(32, 0);
  });

  test("a quick frame does not make the game fast", async () => {
    const still = slideShow([writeList([])]);
    const { ticks, frames, seconds } = await runOnVirtualBoard({
      ...paced,
      executable,
      cart: still,
    });
    expect(ticks / seconds).toBeCloseTo(60, 0);
    expect(frames).toBeGreaterThan(ticks - 3);
  });

  test("an overloaded game slows down and is still drawn", async () => {
    const run = { ...paced, executable, tickMicroseconds: 30_000 };
    const { ticks, frames, seconds } = await runOnVirtualBoard(run);
    expect(ticks / seconds).toBeLessThan(33);
    expect(frames / seconds).toBeGreaterThan(10);
  });
});

test("with drawing on another thread, every frame is whole and the last is shown", async () => {
  const cart = slideShow(tour);
  const crcOf = (pixels: Uint16Array) => CRC32.buf(new Uint8Array(pixels.slice().buffer));
  const framesOf = async (frames: number, schedule: "in-step" | "two-threads") => {
    const crcs: number[] = [];
    const onFrame = (pixels: Uint16Array) => crcs.push(crcOf(pixels));
    await runOnVirtualBoard({ executable, cart, board, frames, schedule, onFrame });
    return crcs;
  };
  const whole = await framesOf(tour.length, "in-step");
  const raced = await framesOf(tour.length * 20, "two-threads");
  expect(whole).toEqual(expect.arrayContaining(raced));
  expect(raced.at(-1)).toBe(whole.at(-1));
});

test("before the first list the screen is black, as in Node", async () => {
  const cart = cartOf(when(1, call("present", 0, tour[0].length)), data(0, tour[0]));
  const run = { cart, board, frames: 5, inputs: press(0, 0, 1) };
  const { frameHash } = await runOnVirtualBoard({ ...run, executable });
  expect(frameHash).toBe((await expectedOf(run)).frameHash);
});

test("a hundred sound commands in one tick sound as in Node", async () => {
  const tones = Array.from({ length: 98 }, (_, index) => tone({ from: 200 + index }));
  const commands = [
    command(SoundOp.Music, Asset.Tune),
    ...tones,
    command(SoundOp.Play, Asset.Sample),
  ];
  const plays = commands.map((_, index) => call("playSound", 16 * index)).join(" ");
  const cart = cartOf(when(1, plays), data(0, Buffer.concat(commands)));
  const mixer = await Mixer.create(mixerWasm, pack);
  commands.forEach((record) => mixer.submit(record));
  const expected = CRC32.buf(new Uint8Array(mixer.mix(SAMPLE_RATE).buffer)) >>> 0;
  const result = await runOnVirtualBoard({ executable, cart, board, frames: 60, inputs: press(1) });
  expect(result.soundCrc).toBe(expected);
});

test("the serial line gives keys, and gets a recording and statistics", async () => {
  const { Record, KeyDown, KeyUp } = SerialCommand;
  const serial: string[] = [];
  await runOnVirtualBoard({
    ...{ executable, board, frames: 60, inputs: press(0, Button.Up) },
    cart: cartOf(when(Button.A, call("log", 0, 6)), data(0, "a\n@F b")),
    saves: new Map([["best", new Uint8Array(49).fill(0xab)]]),
    serialInput: [
      { tick: -1, bytes: [Record] },
      { tick: 5, bytes: [KeyDown + 4, KeyUp + 4, 0x41] },
      { tick: 8, bytes: [KeyDown + 15] },
    ],
    onSerial: (line) => serial.push(line),
  });
  expect(serial).toEqual([
    expect.stringMatching(/^@H cyd test [0-9a-f]{8}$/),
    ...["@R", `@V best ${"ab".repeat(48)}`, "@V best ab"],
    ...["@I 1 1 -1", "@I 2 0 -1", "@I 5 16 -1", "@L a @F b", "@I 6 0 -1", "@I 8 32768 -1"],
    expect.stringMatching(/^@S 60 0 0 0 0 \d+$/),
  ]);
});

test("a joined game trades datagrams with its server", async () => {
  const server = createSocket("udp4").bind(0, "127.0.0.1");
  await once(server, "listening");
  const received: Buffer[] = [];
  server.on("message", (message, { port, address }) => {
    received.push(message);
    for (const size of [1025, 7]) server.send(Buffer.alloc(size), port, address);
  });
  const cart = cartOf(
    `${call("readSetup", 0)} ${call("sendDatagram", 0, 0, Setup.Size)}
    (call $show ${call("receiveDatagram", 1000, 996)})`,
    "",
    { network: true },
  );
  const lengths = new Set<number>();
  const join = { host: "127.0.0.1", port: server.address().port, room: "ROOM" };
  const onLog = (line: string) => lengths.add(shown(line));
  await runOnVirtualBoard({ executable, cart, board, frames: 90, join, onLog });
  server.close();
  lengths.delete(-1);
  expect([...lengths]).toEqual([7]);
  expect(received[0].readUInt32LE(Setup.Role)).toBe(NetworkRole.Client);
  expect(received[0].toString("utf16le", Setup.Room, Setup.Room + 10)).toBe("\x04ROOM");
  expect(received[0].subarray(Setup.Secret, Setup.Room).some(Boolean)).toBe(true);
});
