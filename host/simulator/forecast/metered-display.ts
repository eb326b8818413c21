import { Display, type FrameStats, type Screen } from "../../display/display";
import { countInstructions, type CountingModule } from "../../wasm/count-instructions";
import type { GameFiles } from "../player/game-files";

export interface MeteredFrame extends FrameStats {
  /** The renderer's wasm instructions. */
  instructions: number;
}

/** A display that also counts the renderer's work, which depends on the art as much as the list. */
export class MeteredDisplay {
  private constructor(
    private readonly display: Display,
    private readonly counter: CountingModule,
  ) {}

  static async create({ renderer, cart }: GameFiles, screen: Screen): Promise<MeteredDisplay> {
    const counter = countInstructions(renderer);
    const display = new MeteredDisplay(
      await Display.create(counter.wasm, screen, cart.pack),
      counter,
    );
    // Checking the pack belongs to no frame.
    display.takeCount();
    return display;
  }

  get pixels(): Uint16Array {
    return this.display.pixels;
  }

  draw(list: Uint8Array): MeteredFrame {
    return { ...this.display.draw(list), instructions: this.takeCount() };
  }

  private takeCount(): number {
    return this.counter.takeCounts(this.display.renderer as unknown as WebAssembly.Exports)[0];
  }
}
