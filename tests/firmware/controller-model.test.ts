import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PanelController } from "../../assembly/interface/board";
import { CORE_DIR, writeGeneratedFiles } from "../../host/firmware/generate";
import { interfaceHeader } from "../../host/firmware/interface-header";
import { runTool } from "../../host/firmware/tools";
import { VIRTUAL_DIR } from "../../host/firmware/virtual-board";
import { PACKAGE_DIR } from "../../host/paths";

const dir = join(PACKAGE_DIR, "build/controller-model");
const driver = join(dir, "driver");

beforeAll(async () => {
  await writeGeneratedFiles(dir, { "interface.h": await interfaceHeader() });
  await runTool("cc", [
    ...[dir, CORE_DIR, VIRTUAL_DIR].map((folder) => `-I${folder}`),
    ...["controller.c", "report.c"].map((name) => join(VIRTUAL_DIR, name)),
    ...[join(import.meta.dirname, "support/controller-driver.c"), "-o", driver],
  ]);
});

function send(controller: PanelController, script: string) {
  const words = script.replace(/=(\w+)/g, (_, bytes) => bytes.replace(/../g, "=$& ")).split(/ +/);
  const { status, stderr } = spawnSync(driver, [`${controller}`, ...words.filter(Boolean)]);
  return status === 0 ? "accepted" : stderr.toString();
}

const { Ili9341, Ili9342c, St7789, Gc9a01 } = PanelController;
const AWAKE = "01 wait:120000 11 wait:5000";
const ONE_PIXEL = "2a =00000000 2b =00000000 2c";

// Each line has something forbidden, and then the nearest thing that is allowed.
test.each([
  ["before a reset", Ili9341, "36 =00", "01 wait:5000 36 =00"],
  ["within 5 ms", Ili9341, "01 wait:4999 36 =00", "01 wait:5000 36 =00"],
  ["within 5 ms", Ili9341, "01 wait:120000 11 wait:4999 29", `${AWAKE} 29`],
  ["waking within 120 ms", St7789, "01 wait:119999 11", "01 wait:120000 11"],
  ["shorter than 10 us", St7789, "pin:0 wait:9 pin:1", "pin:0 wait:10 pin:1"],
  ["while reset is held", St7789, "pin:0 wait:9000 01", "pin:0 wait:10 pin:1 wait:5000 01"],
  ["outside its memory", Ili9341, `${AWAKE} 2a =000000f0`, `${AWAKE} 2a =000000ef`],
  ["outside its memory", Ili9341, `${AWAKE} 36 =20 2b =000000f0`, `${AWAKE} 36 =20 2a =0000013f`],
  ["outside its memory", Ili9341, `${AWAKE} 2a =00020001`, `${AWAKE} 2a =00020002`],
  ["pixel format 3", Ili9341, `${AWAKE} 3a =53`, `${AWAKE} 3a =55`],
  ["before a pixel format", St7789, `${AWAKE} 2c`, `${AWAKE} 3a =53 2c`],
  ["cut short", St7789, `${AWAKE} 2a =000000 29`, `${AWAKE} 2a =00000000 29`],
  ["too many parameters", Gc9a01, `${AWAKE} 33 =000001400000`, `${AWAKE} 33 =00000140`],
  ["do not add up", St7789, `${AWAKE} 33 =002800f00000`, `${AWAKE} 33 =002800f00028`],
  ["outside the scroll area", St7789, `${AWAKE} 37 =0140`, `${AWAKE} 37 =013f`],
  ["locked command", Ili9342c, `${AWAKE} c0 =1212`, `${AWAKE} c8 =ff9342 c0 =1212`],
  ["locked command", Gc9a01, `${AWAKE} fe b6 =0020`, `${AWAKE} fe ef b6 =0020`],
  ["inside a pixel", St7789, `${AWAKE} 3a =55 2c =00 29`, `${AWAKE} 3a =55 2c =0000 29`],
  [
    "more pixels than the window",
    St7789,
    `${AWAKE} 3a =55 ${ONE_PIXEL} =00000000`,
    `${AWAKE} 3a =55 ${ONE_PIXEL} =0000`,
  ],
])("the model rejects: %s", (reason, controller, forbidden, allowed) => {
  expect(send(controller, forbidden)).toContain(reason);
  expect(send(controller, allowed)).toBe("accepted");
});
