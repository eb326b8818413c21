import { MAX_DISPLAY_LIST_BYTES } from "../../assembly/interface/display-list";
import {
  MAX_SCREEN_SIDE,
  RENDERER_ARENA_BYTES,
  RendererResult,
  Step,
  StepFlag,
  StepKind,
} from "../../assembly/interface/renderer";
import { UserError } from "../user-error";
import { BusMeter } from "./bus";
import { Panel } from "./panel";
import type { Rectangle, Screen } from "./screen";

export type { Rectangle, Screen };

/** What one frame put on the bus. */
export interface FrameStats {
  /** Modelled, from the bytes and transactions. */
  busSeconds: number;
  bytes: number;
  transactions: number;
  /** The screen rectangles that were sent, in order. */
  windows: SentWindow[];
  /** Whether the frame set the panel's hardware scroll, which it does before any window. */
  scrolled: boolean;
}

export interface SentWindow extends Rectangle {
  /** The frame's bus time when the window was complete. */
  doneSeconds: number;
}

/** The renderer refused a display list. The picture stays as it was. */
export class BadDisplayListError extends UserError {
  /** @param offset Where the bad command starts in the list. */
  constructor(readonly offset: number) {
    super(
      `The display list is damaged, or draws too much for one frame, at byte ${offset}. ` +
        "Draw less, or build the cart again.",
    );
  }
}

/** See `assembly/interface/renderer.ts`. */
export interface RendererExports {
  memory: WebAssembly.Memory;
  configure(...screenAndAssets: number[]): RendererResult;
  listBuffer(): number;
  submit(length: number): number;
  nextStep(): number;
  invalidate(): void;
}

const WASM_PAGE_BYTES: number = 65536;

/** The renderer driving a modelled panel: display lists in, pixels and bus time out. */
export class Display {
  /** Plain RGB565, row by row, as shown. Always the same array. */
  readonly pixels: Uint16Array;
  private readonly panel: Panel;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;

  private constructor(
    readonly renderer: RendererExports,
    readonly screen: Screen,
  ) {
    this.panel = new Panel(screen);
    this.pixels = this.panel.pixels;
    this.bytes = new Uint8Array(renderer.memory.buffer);
    this.view = new DataView(renderer.memory.buffer);
  }

  /** Throws a UserError if the renderer refuses the screen or the pack. */
  static async create(
    rendererWasm: Uint8Array,
    screen: Screen,
    pack: Uint8Array,
  ): Promise<Display> {
    const { instance } = await WebAssembly.instantiate(rendererWasm as Uint8Array<ArrayBuffer>);
    const renderer = instance.exports as unknown as RendererExports;
    renderer.memory.grow(Math.ceil(pack.length / WASM_PAGE_BYTES));
    new Uint8Array(renderer.memory.buffer).set(pack, RENDERER_ARENA_BYTES);
    const { width, height, scrollAxis, twelveBit, clockHz } = screen;
    const panel = [width, height, scrollAxis, Number(twelveBit), clockHz];
    const result = renderer.configure(...panel, RENDERER_ARENA_BYTES, pack.length);
    if (result === RendererResult.BadScreen) {
      throw new UserError(
        `A screen of ${width}×${height} pixels at ${clockHz} Hz cannot be drawn. ` +
          `Give it sides of 1 to ${MAX_SCREEN_SIDE} pixels and a clock above 0.`,
      );
    }
    if (result !== RendererResult.Ok) {
      throw new UserError("The cart's assets are damaged. Build the cart again.");
    }
    return new Display(renderer, screen);
  }

  /** Shows a display list, or throws a BadDisplayListError. */
  draw(list: Uint8Array): FrameStats {
    const { renderer, panel } = this;
    this.bytes.set(list.subarray(0, MAX_DISPLAY_LIST_BYTES), renderer.listBuffer());
    const result = renderer.submit(list.length);
    if (result !== RendererResult.Ok) throw new BadDisplayListError(result - 1);

    const bus = new BusMeter(this.screen.clockHz);
    const windows: SentWindow[] = [];
    let scrolled = false;
    for (;;) {
      const step = renderer.nextStep();
      const kind: StepKind = this.field(step, Step.Kind);
      if (kind === StepKind.Done) break;
      if (kind === StepKind.Scroll) {
        bus.command(2);
        panel.scrollTo(this.field(step, Step.X));
        scrolled = true;
      } else if (kind === StepKind.Depth) {
        bus.command(1);
        panel.depth = this.field(step, Step.X);
      } else {
        this.sendPixels(step, bus, windows);
      }
    }
    const { seconds, bytes, transactions } = bus;
    return { busSeconds: seconds, bytes, transactions, windows, scrolled };
  }

  /** Makes the next frame a plain full redraw. */
  invalidate(): void {
    this.renderer.invalidate();
  }

  private sendPixels(step: number, bus: BusMeter, windows: SentWindow[]): void {
    const { panel } = this;
    const flags = this.field(step, Step.Flags);
    if (flags & StepFlag.SetColumns) {
      bus.command(4);
      panel.window.x = this.field(step, Step.X);
      panel.window.width = this.field(step, Step.Width);
    }
    if (flags & StepFlag.SetRows) {
      bus.command(4);
      panel.window.y = this.field(step, Step.Y);
      panel.window.height = this.field(step, Step.Height);
    }
    if (flags & StepFlag.StartWrite) {
      bus.command(0);
      panel.startWrite();
    }
    const start = this.view.getUint32(step + Step.Pixels, true);
    const length = this.view.getUint32(step + Step.Length, true);
    bus.transaction(length);
    for (const part of panel.write(this.bytes.subarray(start, start + length))) {
      const above = flags ? undefined : windows.slice(-2).findLast((w) => continues(w, part));
      if (above) {
        above.height += part.height;
        above.doneSeconds = bus.seconds;
      } else {
        windows.push({ ...part, doneSeconds: bus.seconds });
      }
    }
  }

  private field(step: number, offset: Step): number {
    return this.view.getUint16(step + offset, true);
  }
}

function continues(above: Rectangle, below: Rectangle): boolean {
  return above.x === below.x && above.width === below.width && above.y + above.height === below.y;
}
