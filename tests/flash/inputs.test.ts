import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { APP_OFFSET, WifiRecord } from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { choosePort } from "../../host/flash/find-port";
import { readFirmware } from "../../host/flash/firmware-file";
import { encodeNetwork } from "../../host/flash/network";
import { explainOpenFailure } from "../../host/flash/node-port";
import { PARTITIONS } from "../../host/flash/partition-table";
import { interprets, offlineVariantFor, variantFor } from "../../host/flash/variant";
import { UserError } from "../../host/user-error";
import { sampleCart, sampleFirmware } from "./support/samples";

const cyd = await loadBoard("cyd");

describe("a firmware file", () => {
  const good = sampleFirmware("esp32");
  const moved = PARTITIONS.map((row) => (row.name === "nvs" ? { ...row, offset: 0x9000 } : row));

  test.each<[string, Uint8Array, RegExp]>([
    ["that is empty", new Uint8Array(), /not a whole Spritelet firmware/],
    ["with the app alone", good.subarray(APP_OFFSET), /not a whole Spritelet firmware.*merge-bin/],
    ["of another project", sampleFirmware("esp32", { project: "blink" }), /not a whole Spritelet/],
    ["for another chip", sampleFirmware("esp32s3"), /for the ESP32-S3, but "cyd" has an ESP32/],
    ["of another version", sampleFirmware("esp32", { version: "0.1-fast" }), /another version/],
    ["with the saves elsewhere", sampleFirmware("esp32", { partitions: moved }), /another version/],
    ["that is cut short", good.subarray(0, -1), /damaged or cut short/],
    ["that runs into the saves", sampleFirmware("esp32", { codeBytes: 0x170000 }), /damaged/],
  ])("%s is refused", (_name, file, message) => {
    expect(() => readFirmware(file, cyd, "f.bin")).toThrow(message);
  });

  test("with any bit of its code flipped is refused", () => {
    const offset = fc.oneof(
      fc.integer({ min: 0x1000, max: 0x1000 + 6000 }),
      fc.integer({ min: APP_OFFSET, max: good.length - 1 }),
    );
    const property = fc.property(offset, fc.nat(7), (at, bit) => {
      const file = Buffer.from(good);
      file[at] ^= 1 << bit;
      expect(() => readFirmware(file, cyd, "f.bin")).toThrow(UserError);
    });
    fc.assert(property, { seed: 1 });
  });

  test("needs no native build for a large network game that plays offline", () => {
    const cart = sampleCart("net", { network: true, wasm: new Uint8Array(40000) });
    expect([variantFor(cyd, cart), offlineVariantFor(cyd, cart)]).toEqual([
      "native-wifi",
      "classic",
    ]);
  });

  test("serves a cart when it has all that the cart needs", () => {
    const serving = (cart: Uint8Array, online = false) =>
      ["fast", "classic", "fast-wifi", "fast-psram", "native"].filter((variant) =>
        interprets(variant, cyd, cart, online),
      );
    expect(serving(sampleCart("small"))).toEqual(["fast", "classic", "fast-wifi"]);
    expect(serving(sampleCart("online", { network: true }), true)).toEqual(["fast-wifi"]);
    expect(serving(sampleCart("offline", { network: true }))).toContain("fast");
    expect(serving(sampleCart("large", { wasm: new Uint8Array(40000) }))).toEqual(["classic"]);
  });
});

describe("Wi-Fi settings", () => {
  const good = { wifiName: "Café", password: "open sesame", server: "10.0.0.2:7777", room: "AB12" };

  test("at their longest keep a zero after each text", () => {
    const record = Buffer.from(
      encodeNetwork({
        wifiName: "é".repeat(16),
        password: "f".repeat(64),
        server: `${"h".repeat(63)}:65535`,
        room: "R".repeat(15),
      }),
    );
    const text = (at: number) => record.toString("utf8", at, record.indexOf(0, at));
    expect(text(WifiRecord.Name)).toBe("é".repeat(16));
    expect(text(WifiRecord.Password)).toBe("f".repeat(64));
    expect(text(WifiRecord.Server)).toBe("h".repeat(63));
    expect(text(WifiRecord.Room)).toBe("R".repeat(15));
    expect(record.readUInt16LE(WifiRecord.ServerPort)).toBe(65535);
  });

  test.each([
    [{ wifiName: "é".repeat(17) }, /1 to 32 bytes/],
    [{ password: "sesame" }, /8 to 63/],
    [{ password: "open sesame\r" }, /8 to 63/],
    [{ server: "10.0.0.2" }, /not HOST:PORT/],
    [{ server: "10.0.0.2:70000" }, /not HOST:PORT/],
    [{ server: "localhost:7777" }, /the board itself/],
    [{ room: "two words" }, /room code/],
  ])("%j are refused without quoting the password", (change, message) => {
    const encode = () => encodeNetwork({ ...good, ...change });
    expect(encode).toThrow(message);
    expect(encode).not.toThrow(/sesame/);
  });
});

describe("the port", () => {
  const builtIn = { path: "/dev/ttyS0" };
  const modem = { path: "/dev/ttyACM3", vendorId: "12d1", productId: "1506" };
  const bridge = { path: "/dev/ttyUSB0", vendorId: "1A86", productId: "7523" };
  const onChip = { path: "/dev/tty.usbmodem1", vendorId: "303a", productId: "1001" };

  test("is the only one with a board's USB chip", () => {
    expect(choosePort([builtIn, modem, bridge], undefined).path).toBe(bridge.path);
    expect(() => choosePort([builtIn, modem], undefined)).toThrow(/No board was found/);
    expect(() => choosePort([bridge, onChip], undefined)).toThrow(/ttyUSB0, .*usbmodem1.*--port/);
  });

  test("that is named keeps its USB IDs, which choose the reset sequence", () => {
    const port = choosePort([bridge, onChip], "/dev/cu.usbmodem1");
    expect(port.getInfo()).toEqual({ usbVendorId: 0x303a, usbProductId: 0x1001 });
  });

  test.each([
    ["Error: Permission denied, cannot open /dev/ttyUSB0", /no permission.*usermod -aG dialout/],
    ["Error: Resource busy, cannot open /dev/cu.usbserial", /is busy/],
    ["Opening COM3: Access denied", /is busy/],
    ["Opening COM3: File not found", /no such port/],
  ])("that fails with %j gets its fix", (reason, message) => {
    expect(explainOpenFailure("P", reason).message).toMatch(message);
  });
});
