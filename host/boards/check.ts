import { PANEL_REGISTER_BYTES } from "../../assembly/interface/board";
import { CHIPS } from "./chips";
import { CONTROLLERS } from "./controllers";
import { registerBytes } from "./encode";
import { pinProblems } from "./pins";
import type { Board } from "./schema";
import { memoryAlong, viewOf } from "./view";

/** Commands that the firmware sends from other settings, and must stay in step with. */
const OWN_COMMANDS = [0x01, 0x10, 0x11, 0x20, 0x21, 0x2a, 0x2b, 0x2c, 0x33, 0x36, 0x37, 0x3a];

/** What is wrong with a board of the right shape, each with its fix. */
export function problemsOf(board: Board): string[] {
  return [
    ...chipProblems(board),
    ...panelProblems(board),
    ...inputProblems(board),
    ...pinProblems(board),
  ];
}

function* chipProblems({ chip, panel, psramMegabytes }: Board): Iterable<string> {
  const { name, spiHosts, psramPins } = CHIPS[chip];
  if (!spiHosts.includes(panel.spiHost)) {
    yield `"panel.spiHost": the ${name} has no SPI${panel.spiHost}. Use 2.`;
  }
  if (psramMegabytes > 0 && psramPins.length === 0) {
    yield `"psramMegabytes": the ${name} cannot have PSRAM. Use 0.`;
  }
}

function* panelProblems(board: Board): Iterable<string> {
  const { panel } = board;
  const controller = panel.controller.toUpperCase();
  const facts = CONTROLLERS[panel.controller];
  if ((panel.memoryColumns ?? 0) > facts.columns || (panel.memoryLines ?? 0) > facts.lines) {
    yield (
      `the ${controller} has at most ${facts.columns} columns and ${facts.lines} lines. ` +
      `Lower "panel.memoryColumns" or "panel.memoryLines".`
    );
  }
  const memory = memoryAlong(board, viewOf(board, false));
  if (panel.width < panel.height) {
    yield `"panel": describe the screen in landscape. Swap width and height, and the offsets.`;
  } else if (panel.offsetX + panel.width > memory.x || panel.offsetY + panel.height > memory.y) {
    yield (
      `"panel": ${panel.width}×${panel.height} at offset ${panel.offsetX},${panel.offsetY} ` +
      `is outside the ${controller}'s memory, ${memory.x}×${memory.y} at rotation ` +
      `${panel.rotation}. Change the size, the offsets or the rotation.`
    );
  }
  if (panel.twelveBit && !facts.twelveBit) {
    yield `"panel.twelveBit": the ${controller} has no 12-bit mode. Remove the setting.`;
  }
  if (registerBytes(board).length > PANEL_REGISTER_BYTES) {
    yield (
      `"panel.registers": there is room for ${PANEL_REGISTER_BYTES} bytes, with one more for ` +
      `each command. Keep only the registers that differ from the usual ones.`
    );
  }
  for (const line of panel.registers) {
    if (OWN_COMMANDS.includes(parseInt(line.slice(0, 2), 16))) {
      yield (
        `"panel.registers": the firmware sends command ${line.slice(0, 2)} itself. ` +
        `Remove it, and use the panel's other settings.`
      );
    }
  }
}

function* inputProblems({ ladders, touch, expander }: Board): Iterable<string> {
  for (const [index, step] of ladders.entries()) {
    if (step.lowest > step.highest)
      yield `"ladders[${index}]": lowest is above highest. Swap them.`;
  }
  if (touch && (touch.left === touch.right || touch.top === touch.bottom)) {
    yield `"touch": opposite edges have the same reading. Start from 300 and 3800.`;
  }
  if (expander && expander.address > 0x27 && expander.address < 0x38) {
    yield `"expander.address": a PCF8574 answers at 32 to 39, a PCF8574A at 56 to 63. Use one.`;
  }
}
