import CRC32 from "crc-32";
import { join } from "node:path";
import { readCart } from "../host/cart/cart";
import { CORE_DIR } from "../host/firmware/generate";
import { importsHeader, interfaceHeader, readHostImports } from "../host/firmware/interface-header";
import { nativeGameFiles } from "../host/firmware/native-game";
import { inputAt, type InputChange } from "../host/runtime/input";
import { GameMachine } from "../host/runtime/machine";
import { encodeSetup } from "../host/runtime/setup-record";
import { BENCH_C_DIR, buildForRv32, runOnRv32 } from "./rv32/run-rv32";

export interface NativePlay {
  ticks: number;
  scene?: string;
  inputs?: InputChange[];
}

/** Exact counts for the same ticks, as wasm and as native rv32imac code with its bounds checks. */
export interface NativeCounts {
  wasmInstructions: number;
  rv32Instructions: number;
  /** rv32 instructions for each wasm instruction. */
  ratio: number;
}

const screen = { width: 320, height: 240 };

/** Plays a cart both ways. Host calls are left out. Throws unless every tick draws the same list. */
export async function countNative(cartBytes: Uint8Array, play: NativePlay): Promise<NativeCounts> {
  const cart = readCart(cartBytes);
  const { ticks, scene, inputs = [] } = play;
  const held = Array.from({ length: ticks }, (_, tick) => inputAt(inputs, tick));
  const words = (values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
  const input = Buffer.concat([
    words([cart.pack.length, ticks]),
    encodeSetup({ screen, scene, cartCrc: cart.crc }),
    words(held.flatMap(({ buttons, pointer }) => [buttons, pointer])),
    cart.pack,
  ]);
  const lines = await runOnRv32(await buildNative(cartBytes), input);

  const machine = await GameMachine.start(cart, { screen, scene, count: "total" });
  let [wasmInstructions, rv32Instructions] = [0, 0];
  held.forEach((tickInput, tick) => {
    machine.tick(tickInput);
    const [instructions, listCrc] = lines[tick];
    if (listCrc !== CRC32.buf(machine.displayList ?? []) >>> 0) {
      throw new Error(`Native code and wasm draw different lists in tick ${tick}`);
    }
    wasmInstructions += machine.instructions;
    rv32Instructions += instructions;
  });
  return { wasmInstructions, rv32Instructions, ratio: rv32Instructions / wasmInstructions };
}

/** A cart's game and its driver, as an ELF file. */
export async function buildNative(cart: Uint8Array): Promise<Uint8Array> {
  return buildForRv32({
    sources: [join(BENCH_C_DIR, "native.c"), join(CORE_DIR, "bytes.c"), join(CORE_DIR, "pack.c")],
    generated: {
      ...(await nativeGameFiles(cart)),
      "interface.h": await interfaceHeader(),
      "imports.h": importsHeader(await readHostImports()),
    },
    includeDirs: [CORE_DIR, join(CORE_DIR, "wasm")],
    flags: ["-lm"],
  });
}
