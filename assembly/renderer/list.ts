import {
  Command,
  MAX_DISPLAY_LIST_BYTES,
  Op,
  SpriteCommand,
  TextCommand,
  TileChange,
  TileLayerCommand,
} from "../interface/display-list";
import { LIST_SLOT_BYTES, LISTS, Region } from "./arena";
import { Pack } from "./pack";

/** In its own copy of a text command, the renderer keeps the left end as X + this i16 × 65536. */
export const TEXT_X_HIGH: i32 = 14;

/** Reads the two display lists: the one being drawn, and the one that the panel shows. */
export class List {
  @inline static u8(address: usize): i32 {
    return List.get<u8>(address);
  }

  @inline static u16(address: usize): i32 {
    return List.get<u16>(address);
  }

  @inline static i16(address: usize): i32 {
    return List.get<i16>(address);
  }

  @inline static i32(address: usize): i32 {
    return List.get<i32>(address);
  }

  @inline static set<T>(address: usize, value: T): void {
    Region.set<T>(address, value, List.containing(address), MAX_DISPLAY_LIST_BYTES);
  }

  @inline static op(command: usize): i32 {
    return List.u8(command + Command.Op);
  }

  @inline static flags(command: usize): i32 {
    return List.u8(command + Command.Flags);
  }

  @inline static asset(command: usize): i32 {
    return List.u16(command + Command.Asset);
  }

  @inline static x(command: usize): i32 {
    return List.i16(command + Command.X);
  }

  @inline static y(command: usize): i32 {
    return List.i16(command + Command.Y);
  }

  /** The bitmap that a sprite command of either kind shows. */
  @inline static bitmap(command: usize): usize {
    return Pack.spriteBitmap(List.asset(command), List.u16(command + SpriteCommand.Frame));
  }

  @inline static textX(command: usize): i32 {
    return List.x(command) + (List.i16(command + TEXT_X_HIGH) << 16);
  }

  /** A command's length with its payload. */
  @inline static size(command: usize): i32 {
    const op = List.op(command);
    if (op == Op.Text)
      return Command.Size + ((List.u16(command + TextCommand.Length) + 1) & ~1) * 2;
    if (op != Op.TileLayer) return Command.Size;
    return Command.Size + List.u16(command + TileLayerCommand.ChangeCount) * TileChange.Size;
  }

  @inline static other(list: usize): usize {
    return 2 * LISTS + LIST_SLOT_BYTES - list;
  }

  @inline static containing(address: usize): usize {
    return address < LISTS + LIST_SLOT_BYTES ? LISTS : LISTS + LIST_SLOT_BYTES;
  }

  @inline private static get<T>(address: usize): T {
    return Region.get<T>(address, List.containing(address), MAX_DISPLAY_LIST_BYTES);
  }
}
