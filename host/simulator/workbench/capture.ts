import { TICKS_PER_SECOND } from "../../../assembly/interface/game";
import { toRgba } from "../../display/color";
import { GifRecorder } from "../../runtime/gif-recorder";
import type { Playable } from "../player/player";

const MAX_GIF_TICKS: number = 60 * TICKS_PER_SECOND;

/** Hands a file to the user. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the screen as a PNG, at its own size and without overlays. */
export async function saveScreenshot({ screen, pixels }: Playable, name: string): Promise<void> {
  const canvas = new OffscreenCanvas(screen.width, screen.height);
  const image = new ImageData(new Uint8ClampedArray(toRgba(pixels).buffer), screen.width);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  download(name, await canvas.convertToBlob());
}

/** A GIF in the making. */
export class GifCapture {
  private readonly recorder: GifRecorder;
  private ticks: number = 0;

  constructor(private readonly game: Playable) {
    this.recorder = new GifRecorder(game.screen.width, game.screen.height);
    this.addFrame();
  }

  get isFull(): boolean {
    return this.ticks >= MAX_GIF_TICKS;
  }

  addFrame(): void {
    this.recorder.add(this.game.pixels);
    this.ticks++;
  }

  save(name: string): void {
    download(name, this.recorder.finish());
  }
}
