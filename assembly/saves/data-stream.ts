import { Fault } from "../interface/faults";
import { Level } from "../level/level";
import { GameObject } from "../objects/game-object";
import { raise } from "../support/fault";
import { Features } from "../support/features";
import { blankString } from "../support/setup";

/** Hosts differ in the bits of a NaN, so only this one is written. */
const CANONICAL_NAN: i32 = 0x7fc00000;

/** Little-endian values in a buffer of fixed size. Going past its end, or a range, stops the game. */
export class DataStream {
  /** The `Saves.version` of the game that wrote the data. */
  version: i32 = 0;
  /** @internal Where `readObject` looks objects up. */
  _level: Level | null = null;
  /** @internal The direction of `_sync`. */
  _reading: bool = false;
  /** @internal For the network, which compares images word by word: `_sync` takes four bytes. */
  _fixedWidth: bool = false;
  /** @internal For data that may not fit or cannot be trusted: an overrun is only counted. */
  _lenient: bool = false;
  /** @internal How many bytes a lenient stream was asked for past its end. */
  _shortfall: i32 = 0;
  /** @internal */
  _start: usize = 0;
  /** @internal */
  _size: i32 = 0;
  /** @internal */
  _position: i32 = 0;
  private storage: ArrayBuffer;

  /** Makes a stream with room for `size` bytes. */
  constructor(size: i32) {
    this.storage = new ArrayBuffer(size);
    this._start = changetype<usize>(this.storage);
    this._size = size;
  }

  /** How many bytes have been written or read. */
  get position(): i32 {
    return this._position;
  }

  /** How many bytes are left. */
  get remaining(): i32 {
    return this._size - this._position;
  }

  /** Goes back to the start, to read what was written. */
  rewind(): void {
    this._position = 0;
  }

  /** One byte. */
  writeBool(value: bool): void {
    this.writeByte(i32(value));
  }

  /** One byte: 0 to 255. */
  writeU8(value: i32): void {
    if (value >>> 8) raise(Fault.DoesNotFit, value, 8);
    this.writeByte(value);
  }

  /** One byte: -128 to 127. */
  writeI8(value: i32): void {
    if (value != <i8>value) raise(Fault.DoesNotFit, value, 8);
    this.writeByte(value);
  }

  /** Two bytes: 0 to 65,535. */
  writeU16(value: i32): void {
    if (value >>> 16) raise(Fault.DoesNotFit, value, 16);
    this._writeHalf(value);
  }

  /** Two bytes: -32,768 to 32,767. */
  writeI16(value: i32): void {
    if (value != <i16>value) raise(Fault.DoesNotFit, value, 16);
    this._writeHalf(value);
  }

  /** Four bytes. */
  writeI32(value: i32): void {
    store<i32>(this._take(4), value, 0, 1);
  }

  /** Four bytes. */
  writeF32(value: f32): void {
    this.writeI32(isNaN(value) ? CANONICAL_NAN : reinterpret<i32>(value));
  }

  /** `DataStream.sizeOf(text)` bytes. */
  writeString(text: string): void {
    this._writeHalf(text.length);
    const bytes = text.length << 1;
    const target = this._take(bytes);
    if (!this._overran) memory.copy(target, changetype<usize>(text), bytes);
  }

  /** Four bytes: a reference to another object of the level, or to none. */
  writeObject(object: GameObject | null): void {
    this.writeI32(object ? object.id : 0);
  }

  /** Reads what `writeBool` wrote. */
  readBool(): bool {
    return this.readU8() != 0;
  }

  /** Reads what `writeU8` wrote. */
  readU8(): u8 {
    return load<u8>(this._take(1));
  }

  /** Reads what `writeI8` wrote. */
  readI8(): i8 {
    return <i8>this.readU8();
  }

  /** Reads what `writeU16` wrote. */
  readU16(): u16 {
    return load<u16>(this._take(2), 0, 1);
  }

  /** Reads what `writeI16` wrote. */
  readI16(): i16 {
    return <i16>this.readU16();
  }

  /** Reads what `writeI32` wrote. */
  readI32(): i32 {
    return load<i32>(this._take(4), 0, 1);
  }

  /** Reads what `writeF32` wrote. */
  readF32(): f32 {
    return reinterpret<f32>(this.readI32());
  }

  /** Reads what `writeString` wrote. */
  readString(): string {
    const length: i32 = this.readU16();
    const source = this._take(length << 1);
    if (!length || this._overran) return "";
    const text = blankString(length);
    memory.copy(changetype<usize>(text), source, length << 1);
    return text;
  }

  /** Reads what `writeObject` wrote; `null` if that object is not in the level, or is no `T`. */
  readObject<T extends GameObject>(): T | null {
    const id = this.readI32();
    const level = this._level;
    const object = level ? level.findById(id) : null;
    // @ts-expect-error: AssemblyScript, unlike TypeScript, can test for a type parameter.
    return object instanceof T ? changetype<T>(object) : null;
  }

  /** How many bytes `writeString` takes for a text. */
  static sizeOf(text: string): i32 {
    return 2 + (text.length << 1);
  }

  /** @internal */
  get _overran(): bool {
    return this._shortfall != 0;
  }

  /** @internal */
  @inline get _isImage(): bool {
    return Features.network && this._fixedWidth;
  }

  /** @internal Points the stream at other memory. */
  _open(start: usize, size: i32, reading: bool): DataStream {
    this._start = start;
    this._size = size;
    this._position = 0;
    this._reading = reading;
    this._shortfall = 0;
    return this;
  }

  /**
   * @internal Writes the value, or reads one in its place, so that the engine lists its fields only
   * once for both directions. Numbers near zero take one byte.
   */
  _sync(value: i32): i32 {
    if (this._isImage) {
      const position = this._position;
      if (this._reading && position + 4 <= this._size) {
        this._position = position + 4;
        return load<i32>(this._start + position);
      }
      if (!this._reading) this.writeI32(value);
      return value;
    }
    let bits: u32 = 0;
    if (this._reading) {
      if (!this.remaining) return value;
      for (let shift: u32 = 0, byte: u32 = 128; byte > 127 && shift < 35; shift += 7) {
        byte = this.readU8();
        bits |= (byte & 127) << shift;
      }
      return (bits >>> 1) ^ -(bits & 1);
    }
    for (bits = (value << 1) ^ (value >> 31); bits > 127; bits >>>= 7) this.writeByte(bits | 128);
    this.writeByte(bits);
    return value;
  }

  /** @internal A run of i32 fields. */
  _syncWords(first: usize, count: i32): void {
    for (; count > 0; count--, first += 4) store<i32>(first, this._sync(load<i32>(first)));
  }

  /** @internal A run of 16-bit fields. */
  _syncHalves(first: usize, count: i32): void {
    for (; count > 0; count--, first += 2) store<i16>(first, this._sync(load<i16>(first)));
  }

  /** @internal A run of f32 fields. With the bytes swapped, round numbers are near zero. */
  _syncFloats(first: usize, count: i32): void {
    for (; count > 0; count--, first += 4) {
      const bits = isNaN(load<f32>(first)) ? CANONICAL_NAN : load<i32>(first);
      store<i32>(first, bswap<i32>(this._sync(bswap<i32>(bits))));
    }
  }

  /** @internal */
  _syncString(text: string): string {
    if (this._reading) text = this.readString();
    else this.writeString(text);
    if (this._isImage && this._position & 2) store<u16>(this._take(2), 0);
    return text;
  }

  /** @internal The address of the next bytes; after a lenient overrun, of four spare ones. */
  _take(bytes: i32): usize {
    const position = this._position;
    if (<u32>bytes <= <u32>(this._size - position)) {
      this._position = position + bytes;
      return this._start + position;
    }
    if (!this._lenient) raise(Fault.StreamOverrun, position + bytes, this._size);
    this._shortfall += bytes;
    const spare = memory.data(4, 4);
    store<i32>(spare, 0);
    return spare;
  }

  /** @internal The low 16 bits, for a size that the room in the stream limits anyway. */
  _writeHalf(value: i32): void {
    store<u16>(this._take(2), value, 0, 1);
  }

  private writeByte(value: i32): void {
    store<u8>(this._take(1), value);
  }
}
