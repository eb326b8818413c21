import { NO_POINTER } from "../../../assembly/interface/game";
import { type Input, InputLatch, pointerAt } from "../../runtime/input";

/** Gathers one player's keyboard, gamepads and fingers. No press is lost, however short. */
export class Controls {
  private readonly latch = new InputLatch();
  private readonly held = new Map<string, number>();
  private pointer: number = NO_POINTER;

  /** Sets the buttons that one source, such as a key or a finger, holds from now on. */
  hold(source: string, buttons: number): void {
    if (buttons) this.held.set(source, buttons);
    else this.held.delete(source);
    this.update();
  }

  /** Holds the pointer down on a pixel of the screen. */
  point(x: number, y: number): void {
    this.pointer = pointerAt(x, y);
    this.update();
  }

  lift(): void {
    this.pointer = NO_POINTER;
    this.update();
  }

  /** For when the page can no longer see keys and fingers come up. */
  releaseAll(): void {
    this.held.clear();
    this.lift();
  }

  get heldButtons(): number {
    return [...this.held.values()].reduce((all, buttons) => all | buttons, 0);
  }

  /** The input for the next tick: all that is held, or was pressed since the last one. */
  take(): Input {
    return this.latch.take();
  }

  private update(): void {
    this.latch.hold({ buttons: this.heldButtons, pointer: this.pointer });
  }
}
