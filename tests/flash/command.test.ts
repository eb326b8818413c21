// The real `spritelet flash`, on a pseudo-terminal with a simulated loader at its other end.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { CART_OFFSET, WIFI_OFFSET, WifiRecord } from "../../assembly/interface/flash";
import { coreFiles } from "../../host/firmware/generate";
import { encodeNetwork } from "../../host/flash/network";
import { NodePort } from "../../host/flash/node-port";
import { CACHE_DIR } from "../../host/paths";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { openPseudoTerminal, plugIn } from "./support/pseudo-terminal";
import { sampleCart, sampleFirmware } from "./support/samples";
import { SimulatedBoard } from "./support/simulated-board";
import { startInTerminal } from "./support/terminal-session";
import { buildWalker } from "./support/walker";

const cart = sampleCart("one");
const NO_FIRMWARE = { ...process.env, IDF_PATH: "", SPRITELET_FIRMWARE: "" };
let dir: string;
let device: SimulatedBoard;
let game: string[];
let firmware: string[];

beforeEach(() => {
  dir = temporaryDir();
  device = new SimulatedBoard("esp32");
  writeFileSync(join(dir, "my game.cart"), cart);
  writeFileSync(join(dir, "spritelet-esp32-fast.bin"), sampleFirmware("esp32"));
  game = ["flash", join(dir, "my game.cart"), "--board", "cyd"];
  firmware = ["--firmware", dir];
});

async function flash(options: string[], env: NodeJS.ProcessEnv = {}) {
  const { path } = await plugIn(device);
  return runCli([...game, "--port", path, ...options], { env: { ...NO_FIRMWARE, ...env } });
}

const hasCart = () => device.flash.bytes.indexOf(cart) === CART_OFFSET;

test("a pulled cable asks for a new flash, which finishes the job", async () => {
  device.pullCableAtBlock = 3;
  const cut = await flash(firmware);
  expect(cut.code).toBe(1);
  expect(cut.stderr).toMatch(/stopped answering\. The flash is unfinished.*flash again.*\n$/);
  const again = await flash(firmware);
  expect(again).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Wrote and verified/) });
  expect(hasCart()).toBe(true);
});

test("a busy port and a missing one each get their fix", async () => {
  const { path } = await openPseudoTerminal();
  const other = new NodePort(path);
  await other.open({ baudRate: 115200 });
  const [busy, missing] = await Promise.all(
    [path, join(dir, "ttyUSB9")].map((port) => runCli([...game, ...firmware, "--port", port])),
  );
  await other.close();
  expect(busy).toMatchObject({ code: 1, stderr: expect.stringMatching(/is busy\. Close/) });
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringMatching(/no such port/) });
});

test("the Wi-Fi password is typed unseen, and reaches only its partition", async () => {
  const { path } = await plugIn(device);
  const network = { wifiName: "Café", password: "open sésame", server: "pc:7777", room: "AB12" };
  const options = ["--wifi", "Café", "--join", "pc:7777", "--room", "AB12"];
  const user = await startInTerminal([...game, ...firmware, "--port", path, ...options]);
  await user.shows('Password of "Café"');
  user.type("open sésamx\x7fe\r");
  await user.shows("Wrote and verified");
  expect(await user.exitCode).toBe(0);
  expect(user.screen()).toContain("100% Writing");
  expect(user.screen()).not.toContain("sésam");
  const { bytes } = device.flash;
  expect(bytes.indexOf(encodeNetwork(network))).toBe(WIFI_OFFSET);
  expect(bytes.lastIndexOf("sésame")).toBe(WIFI_OFFSET + WifiRecord.Password + "open ".length);
});

test("with neither a firmware nor ESP-IDF, it says what to install", async () => {
  const env = { SPRITELET_CACHE: join(dir, "cache") };
  const plain = await flash([], env);
  expect(plain.stderr).toMatch(/spritelet-esp32-fast\.bin.*install ESP-IDF 5\.5 with its esp32/);
  const native = await flash(["--native"], env);
  expect(native.stderr).toMatch(/^--native compiles .* install ESP-IDF 5\.5/);
  writeFileSync(game[1], sampleCart("big", { wasm: new Uint8Array(90_000) }));
  const big = await flash(firmware, env);
  expect(big.stderr).toMatch(/too little RAM to interpret .* install ESP-IDF 5\.5/);
  expect([plain.code, native.code, big.code, device.flash.steps.length]).toEqual([1, 1, 1, 0]);
});

/** Checks what it is given, counts its runs, and hands over the sample firmware. */
const IDF_STAND_IN = `
import os, shutil, sys
here = os.environ["IDF_PATH"]
arguments = sys.argv[1:]
settings = dict(each[2:].split("=", 1) for each in arguments if each.startswith("-D"))
project, build = (arguments[arguments.index(flag) + 1] for flag in ("-C", "-B"))
assert arguments[-1] == "merge-bin" and "SPRITELET_WIFI_PASSWORD" not in os.environ
for file in (project + "/CMakeLists.txt", project + "/../core/port.h", settings["SPRITELET_GENERATED"] + "/renderer.c"):
    assert os.path.exists(file), file
has_game = os.path.exists(settings["SPRITELET_GENERATED"] + "/game.c")
print(settings["SPRITELET_VARIANT"], has_game, file=open(here + "/runs", "a"))
if "BREAK_BUILD" in os.environ:
    sys.exit("xtensa-esp32-elf-gcc: not found")
os.makedirs(build)
shutil.copy("%s/spritelet-%s-%s.bin" % (here, settings["IDF_TARGET"], settings["SPRITELET_VARIANT"]), build + "/merged-binary.bin")
`;

test("with ESP-IDF, it shows a failed build's end, builds once, and builds --native", async () => {
  for (const folder of ["tools", "bin"]) mkdirSync(join(dir, folder));
  writeFileSync(join(dir, "tools/idf.py"), IDF_STAND_IN);
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
  symlinkSync(python, join(dir, "bin/python"));
  // An empty cache, but for the compiled renderer and mixer.
  await coreFiles();
  cpSync(join(CACHE_DIR, "modules"), join(dir, "cache/modules"), { recursive: true });
  const env = {
    ...{ IDF_PATH: dir, IDF_PYTHON_ENV_PATH: dir, SPRITELET_WIFI_PASSWORD: "open sesame" },
    SPRITELET_CACHE: join(dir, "cache"),
  };
  const broken = await flash([], { ...env, BREAK_BUILD: "1" });
  expect(broken.stderr).toMatch(
    /could not build.*build\.log ends:\nxtensa-esp32-elf-gcc: not found/,
  );
  expect((await flash([], env)).stdout).toMatch(/^Wrote and verified the firmware/);
  const withWifi = await flash(["--wifi", "Home", "--join", "pc:7777", "--room", "AB12"], env);
  expect(withWifi.stdout).toMatch(/^Wrote and verified the Wi-Fi settings/);
  expect(withWifi.stdout + withWifi.stderr).not.toContain("sesame");
  expect(hasCart()).toBe(true);

  writeFileSync(game[1], (await buildWalker()).cart);
  const nativeFirmware = sampleFirmware("esp32", { variant: "native" });
  writeFileSync(join(dir, "spritelet-esp32-native.bin"), nativeFirmware);
  expect(await flash(["--native"], env)).toMatchObject({ code: 0 });
  expect(device.flash.bytes.indexOf(nativeFirmware)).toBe(0);
  expect(readFileSync(join(dir, "runs"), "utf8")).toBe("fast False\nfast False\nnative True\n");
});
