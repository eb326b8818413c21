import { readRecord } from "../assets/asset-reader";
import { assetOf, frameTicks, headerField, Sprite } from "../assets/sprite";
import { DisplayList, encodeAngle, encodeScale, pair, toRgb565 } from "../graphics/display-list";
import { NO_COLOR } from "../graphics/text";
import { SpriteHeader } from "../interface/assets";
import { Command, DrawFlag, Op, SpriteCommand } from "../interface/display-list";
import { clamp } from "../math/numbers";
import { Features, link, Use } from "../support/features";
import { GameObject } from "./game-object";
import { LAYER_SHIFT, ObjectBody, ObjectFlag } from "./object-body";

export const NEVER: i32 = i32.MAX_VALUE;
const FULL_SCALE: i32 = 256;
const UNSCALED: i32 = FULL_SCALE | (FULL_SCALE << 16);

/** The part of a GameObject that says how it looks: sprite, animation and transform. */
export abstract class ObjectPicture extends ObjectBody {
  // These lie as a command wants them, since they are drawn far more often than they change. Saves
  // copy `_frame` to `_drawFlags` as they are.
  /** @internal */ _frame: u16 = 0;
  /** @internal The angle or the silhouette's colour. */ _variant: u16 = 0;
  /** @internal 0 while it is not transformed. */ _scales: i32 = 0;
  /** @internal */ _angle: u16 = 0;
  /** @internal */ _tint: u16 = 0;
  /** @internal */ _op: u8 = <u8>Op.Sprite;
  /** @internal */ _drawFlags: u8 = 0;
  /** @internal */ _asset: u16 = 0;
  /** @internal */ _sprite: Sprite | null = null;
  /** @internal Times on the level's clock. Frames advance only when someone looks. */
  _cycleStart: i32 = 0;
  /** @internal */ _frameEnd: i32 = NEVER;

  /** -1000 to 1000. A higher layer is drawn later; within one, the body that ends lower. */
  get layer(): i32 {
    return this._depthBase >> LAYER_SHIFT;
  }

  set layer(layer: i32) {
    this._depthBase = (clamp(layer, -1000, 1000) << LAYER_SHIFT) + this._bodyHeight;
  }

  /** What it shows. `play` changes it. */
  get sprite(): Sprite | null {
    return this._sprite;
  }

  /** Whether `onDraw` is called. An invisible object still moves and collides. */
  get visible(): bool {
    return !this._is(ObjectFlag.Hidden);
  }

  set visible(visible: bool) {
    this._set(ObjectFlag.Hidden, !visible);
    if (this._is(ObjectFlag.InLevel)) this._home()._visible.review(changetype<GameObject>(this));
  }

  /** The frame that is shown, from 0. Setting it holds that frame until the next `play`. */
  get frame(): i32 {
    this._animate();
    return this._frame;
  }

  set frame(frame: i32) {
    this._flags = (this._flags & ~ObjectFlag.PlaysOnce) | ObjectFlag.FrameHeld;
    this._frame = <u16>frame;
    this._frameEnd = NEVER;
  }

  /** Mirrors the sprite left to right. The body stays as it is. */
  get flipX(): bool {
    return this._has(DrawFlag.FlipX);
  }

  set flipX(flipped: bool) {
    this._restyle(DrawFlag.FlipX, flipped);
  }

  /** Mirrors the sprite top to bottom. The body stays as it is. */
  get flipY(): bool {
    return this._has(DrawFlag.FlipY);
  }

  set flipY(flipped: bool) {
    this._restyle(DrawFlag.FlipY, flipped);
  }

  /** Turns the sprite about its middle: degrees clockwise, read back as 0 to 360. Not the body. */
  get rotation(): f32 {
    return (<f32>this._angle * 360) / 65536;
  }

  set rotation(degrees: f32) {
    this._angle = <u16>encodeAngle(degrees);
    this._transform(this._currentScales());
  }

  /** Scales the sprite about its middle, in steps of 1/256. Not the body. */
  get scale(): f32 {
    return <f32>(this._currentScales() & 0xffff) / <f32>FULL_SCALE;
  }

  set scale(scale: f32) {
    this.setScale(scale, scale);
  }

  /** Scales the sprite by another factor on each axis. */
  setScale(scaleX: f32, scaleY: f32): void {
    this._transform(pair(encodeScale(scaleX), encodeScale(scaleY)));
  }

  /** Paints the whole sprite in one colour, or as it is with NO_COLOR. Not while turned or scaled. */
  setSilhouette(color: i32): void {
    this._tint = color == NO_COLOR ? 0 : <u16>toRgb565(color);
    this._restyle(DrawFlag.Silhouette, color != NO_COLOR);
    this._transform(this._currentScales());
  }

  /** Shows a sprite, looping its frames. Asking for the one that loops already changes nothing. */
  play(sprite: Sprite | null): void {
    const interrupted = this._is(ObjectFlag.PlaysOnce | ObjectFlag.FrameHeld);
    if (sprite != this._sprite || interrupted) this._show(sprite);
  }

  /** Plays a sprite's frames from the first, stays on the last, and calls `onAnimationEnd`. */
  playOnce(sprite: Sprite): void {
    link(Use.oneShots);
    this._playOnce(sprite);
  }

  /** Whether an animation that `playOnce` began is still running. */
  get playingOnce(): bool {
    return this._is(ObjectFlag.PlaysOnce);
  }

  /** Draws the sprite, while it is near the screen. Override it to draw more or something else. */
  onDraw(): void {
    if (DisplayList.clock >= this._frameEnd) this._animate();
    const self = changetype<usize>(this);
    const command = DisplayList.reserve(Command.Size);
    store<i32>(command, load<i32>(self, offsetof<GameObject>("_op")));
    store<i16>(command, this._left - this._insetLeft + DisplayList.originX, Command.X);
    store<i16>(command, this._top - this._insetTop + DisplayList.originY, Command.Y);
    store<i64>(command, load<i64>(self, offsetof<GameObject>("_frame"), 4), SpriteCommand.Frame, 4);
  }

  /** @internal */
  _show(sprite: Sprite | null): void {
    this._sprite = sprite;
    this._flags &= ~(ObjectFlag.PlaysOnce | ObjectFlag.FrameHeld);
    this._frame = 0;
    this._cycleStart = this._now();
    this._frameEnd = NEVER;
    const asset = assetOf(sprite);
    this._asset = <u16>asset;
    if (!asset) return;
    if (headerField(asset, SpriteHeader.FrameCount) > 1) {
      this._frameEnd = this._cycleStart + frameTicks(asset, 0);
    }
    const header = readRecord(asset, 0, SpriteHeader.Size);
    this._resize(load<u16>(header, SpriteHeader.Width), load<u16>(header, SpriteHeader.Height));
    if (!this._is(ObjectFlag.Sized)) {
      this.setBody(
        load<i16>(header, SpriteHeader.BodyLeft),
        load<i16>(header, SpriteHeader.BodyTop),
        load<i16>(header, SpriteHeader.BodyRight),
        load<i16>(header, SpriteHeader.BodyBottom),
      );
    }
    this._claimDrawMargin();
  }

  /** @internal */
  _playOnce(sprite: Sprite | null): void {
    this._show(sprite);
    this._flags |= ObjectFlag.PlaysOnce;
    this._frameEnd = this._cycleStart + (this._asset ? frameTicks(this._asset, 0) : 0);
    if (!this._is(ObjectFlag.InLevel)) return;
    this._home()._oneShots.include(changetype<GameObject>(this), true);
  }

  /** @internal Starts over if its texture now stands for another sprite. */
  _followTexture(): void {
    const sprite = this._sprite;
    if (assetOf(sprite) == this._asset) return;
    const flags = this._flags;
    const frame = this._frame;
    if (flags & ObjectFlag.PlaysOnce) this._playOnce(sprite);
    else this._show(sprite);
    if (flags & ObjectFlag.FrameHeld) this.frame = frame;
  }

  /** @internal Catches up with the clock. Returns whether a one-shot animation has run out. */
  _animate(): bool {
    const now = this._now();
    if (now < this._frameEnd) return false;
    const asset: i32 = this._asset;
    const count = headerField(asset, SpriteHeader.FrameCount);
    do {
      if (<i32>this._frame + 1 < count) this._frame++;
      else if (this._is(ObjectFlag.PlaysOnce) || !count) return true;
      else {
        // Whole cycles that passed off the screen are skipped, not played.
        const cycle = max(1, this._frameEnd - this._cycleStart);
        this._cycleStart = this._frameEnd = now - ((now - this._frameEnd) % cycle);
        this._frame = 0;
      }
      this._frameEnd += frameTicks(asset, this._frame);
    } while (now >= this._frameEnd);
    return false;
  }

  /** @internal Moves the animation's times from one level's clock to another's. */
  _shiftClock(ticks: i32): void {
    this._cycleStart += ticks;
    if (this._frameEnd != NEVER) this._frameEnd += ticks;
  }

  /** @internal Tells the level how far the picture may reach past the body. */
  _claimDrawMargin(): void {
    if (!this._is(ObjectFlag.InLevel)) return;
    // The whole scaled size on each side covers any turn.
    const scale = ((this._scales & 0xffff) | (this._scales >>> 16)) >> 2;
    const growth = Features.transforms ? (max(this.width, this.height) * scale) >> 6 : 0;
    const pastLeft = max(<i32>this._insetLeft, this.x + this.width - this.bodyRight);
    const pastTop = max(<i32>this._insetTop, this.y + this.height - this.bodyBottom);
    this._home()._visible.widen(max(pastLeft, pastTop) + growth);
  }

  /** @internal */
  _now(): i32 {
    return this._is(ObjectFlag.InLevel) ? this._home()._clock : 0;
  }

  /** @internal */
  _currentScales(): i32 {
    return this._op == Op.Sprite ? UNSCALED : this._scales;
  }

  /** @internal */
  _transform(scales: i32): void {
    link(Use.transforms);
    const plain = scales == UNSCALED && !this._angle;
    if (!plain) this._restyle(DrawFlag.Silhouette, false);
    this._op = <u8>(plain ? Op.Sprite : Op.TransformedSprite);
    this._variant = plain ? (this._has(DrawFlag.Silhouette) ? this._tint : 0) : this._angle;
    this._scales = plain ? 0 : scales;
    if (!plain) this._claimDrawMargin();
  }

  private _has(flag: DrawFlag): bool {
    return (this._drawFlags & flag) != 0;
  }

  private _restyle(flag: DrawFlag, on: bool): void {
    this._drawFlags = <u8>(on ? this._drawFlags | flag : this._drawFlags & ~flag);
  }
}
