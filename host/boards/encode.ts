import {
  AudioOutput,
  BOARD_MAGIC,
  BOARD_VERSION,
  BoardButton,
  BoardButtonFlag,
  BoardFlag,
  BoardRecord,
  BoardView,
  HeldPin,
  LadderStep,
  NO_PIN,
  ViewFlag,
} from "../../assembly/interface/board";
import { BUTTONS } from "../runtime/input-file";
import { CHIPS } from "./chips";
import { CONTROLLERS } from "./controllers";
import { RecordWriter } from "./record-writer";
import type { Board } from "./schema";
import { clockHzOf, memoryOf, scrollOf, viewOf } from "./view";

const AUDIO_OUTPUTS = { dac: AudioOutput.Dac, pwm: AudioOutput.Pwm, i2s: AudioOutput.I2s };

/** The binary description that the firmware reads. */
export function encodeBoard(board: Board): Uint8Array {
  const out = new RecordWriter(BoardRecord.Size);
  out.u32(BoardRecord.Magic, BOARD_MAGIC);
  out.u16(BoardRecord.Version, BOARD_VERSION);
  out.u16(BoardRecord.Flags, flagsOf(board));
  out.text(BoardRecord.Id, board.id);
  out.u8(BoardRecord.Chip, CHIPS[board.chip].code);
  writePanel(out, board);
  writeView(out, BoardRecord.Landscape, board, false);
  writeView(out, BoardRecord.Portrait, board, true);
  writeAudio(out, board);
  writeInput(out, board);
  out.u16(BoardRecord.HeldWaitMs, board.heldWaitMs);
  out.u8(BoardRecord.HeldCount, board.held.length);
  board.held.forEach(({ pin, level }, index) => {
    const at = BoardRecord.Held + index * HeldPin.Size;
    out.u8(at + HeldPin.Pin, pin);
    out.u8(at + HeldPin.Level, level === "high" ? 1 : 0);
  });
  return out.sealed();
}

/** The panel's extra registers, each as command, count and parameters. */
export function registerBytes({ panel }: Board): number[] {
  return panel.registers.flatMap((line) => {
    const [command, ...parameters] = line.split(" ").map((byte) => parseInt(byte, 16));
    return [command, parameters.length, ...parameters];
  });
}

function flagsOf({ panel, backlight, touch, psramMegabytes }: Board): number {
  return (
    (panel.invert ? BoardFlag.Invert : 0) |
    (panel.twelveBit ? BoardFlag.TwelveBit : 0) |
    (panel.round ? BoardFlag.Round : 0) |
    (backlight?.activeLow ? BoardFlag.BacklightActiveLow : 0) |
    (backlight?.dimmable === false ? BoardFlag.BacklightSwitch : 0) |
    (touch?.pad ? BoardFlag.TouchPad : 0) |
    (psramMegabytes > 0 ? BoardFlag.Psram : 0)
  );
}

function writePanel(out: RecordWriter, board: Board): void {
  const { panel, backlight, touch } = board;
  out.u8(BoardRecord.Controller, CONTROLLERS[panel.controller].code);
  out.u8(BoardRecord.SpiHost, panel.spiHost);
  out.u8(BoardRecord.SpiMode, panel.spiMode);
  out.u32(BoardRecord.ClockHz, clockHzOf(board));
  out.u8(BoardRecord.Mosi, panel.mosi);
  out.u8(BoardRecord.Sclk, panel.sclk);
  out.u8(BoardRecord.Miso, touch?.sclk === panel.sclk ? touch.miso : NO_PIN);
  out.u8(BoardRecord.Cs, panel.cs ?? NO_PIN);
  out.u8(BoardRecord.Dc, panel.dc);
  out.u8(BoardRecord.Reset, panel.reset ?? NO_PIN);
  out.u8(BoardRecord.Backlight, backlight?.pin ?? NO_PIN);
  out.u8(BoardRecord.Brightness, backlight?.brightness ?? 100);
  out.u16(BoardRecord.MemoryColumns, memoryOf(board).columns);
  out.u16(BoardRecord.MemoryLines, memoryOf(board).lines);
  const registers = registerBytes(board);
  out.u16(BoardRecord.RegistersLength, registers.length);
  out.bytes.set(registers, BoardRecord.Registers);
}

function writeView(out: RecordWriter, at: number, board: Board, portrait: boolean): void {
  const view = viewOf(board, portrait);
  const scroll = scrollOf(board, view);
  const { touch } = board;
  out.u16(at + BoardView.Width, view.width);
  out.u16(at + BoardView.Height, view.height);
  out.u16(at + BoardView.OffsetX, view.offsetX);
  out.u16(at + BoardView.OffsetY, view.offsetY);
  out.u8(at + BoardView.Madctl, view.madctl);
  out.u8(at + BoardView.ScrollAxis, scroll.axis);
  out.u16(at + BoardView.ScrollTop, scroll.top);
  out.u16(
    at + BoardView.Flags,
    (scroll.reversed ? ViewFlag.ScrollReversed : 0) |
      (touch && touch.swapAxes !== view.turned ? ViewFlag.TouchSwapped : 0) |
      (view.turned ? ViewFlag.TurnsPad : 0),
  );
  if (!touch) return;
  out.u16(at + BoardView.TouchLeft, view.turned ? touch.bottom : touch.left);
  out.u16(at + BoardView.TouchRight, view.turned ? touch.top : touch.right);
  out.u16(at + BoardView.TouchTop, view.turned ? touch.left : touch.top);
  out.u16(at + BoardView.TouchBottom, view.turned ? touch.right : touch.bottom);
}

function writeAudio(out: RecordWriter, { audio }: Board): void {
  const i2s = audio?.output === "i2s" ? audio : undefined;
  out.u8(BoardRecord.Audio, audio ? AUDIO_OUTPUTS[audio.output] : AudioOutput.None);
  out.u8(BoardRecord.AudioData, audio?.pin ?? NO_PIN);
  out.u8(BoardRecord.AudioBitClock, i2s?.bitClock ?? NO_PIN);
  out.u8(BoardRecord.AudioWordClock, i2s?.wordClock ?? NO_PIN);
  out.u8(BoardRecord.Volume, audio?.volume ?? 0);
}

function writeInput(out: RecordWriter, { touch, expander, buttons, ladders }: Board): void {
  const bitOf = (name: string | null): number => (name ? BUTTONS.get(name)! : 0);
  out.u8(BoardRecord.TouchSclk, touch?.sclk ?? NO_PIN);
  out.u8(BoardRecord.TouchMosi, touch?.mosi ?? NO_PIN);
  out.u8(BoardRecord.TouchMiso, touch?.miso ?? NO_PIN);
  out.u8(BoardRecord.TouchCs, touch?.cs ?? NO_PIN);
  out.u8(BoardRecord.TouchIrq, touch?.irq ?? NO_PIN);
  out.u8(BoardRecord.ExpanderSda, expander?.sda ?? NO_PIN);
  out.u8(BoardRecord.ExpanderScl, expander?.scl ?? NO_PIN);
  out.u8(BoardRecord.ExpanderAddress, expander?.address ?? 0);
  expander?.buttons.forEach((name, index) =>
    out.u16(BoardRecord.ExpanderButtons + index * 2, bitOf(name)),
  );
  out.u8(BoardRecord.ButtonCount, buttons.length);
  buttons.forEach(({ button, pin, activeHigh, pull }, index) => {
    const at = BoardRecord.Buttons + index * BoardButton.Size;
    out.u16(at + BoardButton.Buttons, bitOf(button));
    out.u8(at + BoardButton.Pin, pin);
    out.u8(
      at + BoardButton.Flags,
      (activeHigh ? BoardButtonFlag.ActiveHigh : 0) | (pull ? BoardButtonFlag.Pull : 0),
    );
  });
  out.u8(BoardRecord.LadderCount, ladders.length);
  ladders.forEach(({ button, pin, lowest, highest }, index) => {
    const at = BoardRecord.Ladders + index * LadderStep.Size;
    out.u16(at + LadderStep.Buttons, bitOf(button));
    out.u8(at + LadderStep.Pin, pin);
    out.u16(at + LadderStep.Lowest, lowest);
    out.u16(at + LadderStep.Highest, highest);
  });
}
