import {
  Command,
  LineCommand,
  ListHeader,
  Op,
  ShapeCommand,
  SpriteCommand,
  TextCommand,
  TileChange,
  TileLayerCommand,
  TransformedSpriteCommand,
} from "../../assembly/interface/display-list";
import { DEFAULT_FONT_ASSET } from "../../assembly/interface/assets";

export interface ListSettings {
  background?: number;
  clock?: number;
  cameraX?: number;
  cameraY?: number;
}

interface Placed {
  x: number;
  y: number;
  /** DrawFlag bits. */
  flags?: number;
}

/** One command of a display list. `assembly/interface/display-list.ts` explains the fields. */
export type DrawCommand =
  | (Placed & { op: Op.Sprite; asset: number; frame?: number; color?: number })
  | (Placed & {
      op: Op.TransformedSprite;
      asset: number;
      frame?: number;
      angle?: number;
      scaleX?: number;
      scaleY?: number;
    })
  | (Placed & { op: Op.Rectangle | Op.Ellipse; width: number; height: number; color: number })
  | (Placed & { op: Op.Line; endX: number; endY: number; color: number })
  | (Placed & { op: Op.Text; text: string; color: number; asset?: number; scale?: number })
  | {
      op: Op.TileLayer;
      asset: number;
      layer: number;
      scrollX: number;
      scrollY: number;
      changes?: { column: number; row: number; tile: number }[];
    };

/** Writes a display list as a game would, for tools and tests. */
export function writeList(commands: DrawCommand[], settings: ListSettings = {}): Uint8Array {
  const bytes = new Uint8Array(commands.reduce((sum, c) => sum + sizeOf(c), +ListHeader.Size));
  const header = new DataView(bytes.buffer);
  header.setUint16(ListHeader.Background, settings.background ?? 0, true);
  header.setUint32(ListHeader.Clock, settings.clock ?? 0, true);
  header.setInt32(ListHeader.CameraX, settings.cameraX ?? 0, true);
  header.setInt32(ListHeader.CameraY, settings.cameraY ?? 0, true);
  let offset: number = ListHeader.Size;
  for (const command of commands) {
    writeCommand(new DataView(bytes.buffer, offset), command);
    offset += sizeOf(command);
  }
  return bytes;
}

function sizeOf(command: DrawCommand): number {
  if (command.op === Op.Text) return Command.Size + Math.ceil(command.text.length / 2) * 4;
  if (command.op !== Op.TileLayer) return Command.Size;
  return Command.Size + (command.changes?.length ?? 0) * TileChange.Size;
}

function writeCommand(view: DataView, command: DrawCommand): void {
  const put = (offset: number, value: number = 0): void => view.setUint16(offset, value, true);
  view.setUint8(Command.Op, command.op);
  if (command.op !== Op.TileLayer) {
    view.setUint8(Command.Flags, command.flags ?? 0);
    put(Command.X, command.x);
    put(Command.Y, command.y);
  }
  switch (command.op) {
    case Op.Sprite:
      put(Command.Asset, command.asset);
      put(SpriteCommand.Frame, command.frame);
      put(SpriteCommand.Color, command.color);
      break;
    case Op.TransformedSprite:
      put(Command.Asset, command.asset);
      put(TransformedSpriteCommand.Frame, command.frame);
      put(TransformedSpriteCommand.Angle, command.angle);
      put(TransformedSpriteCommand.ScaleX, command.scaleX ?? 256);
      put(TransformedSpriteCommand.ScaleY, command.scaleY ?? 256);
      break;
    case Op.Rectangle:
    case Op.Ellipse:
      put(ShapeCommand.Width, command.width);
      put(ShapeCommand.Height, command.height);
      put(ShapeCommand.Color, command.color);
      break;
    case Op.Line:
      put(LineCommand.EndX, command.endX);
      put(LineCommand.EndY, command.endY);
      put(LineCommand.Color, command.color);
      break;
    case Op.Text:
      put(Command.Asset, command.asset ?? DEFAULT_FONT_ASSET);
      put(TextCommand.Length, command.text.length);
      put(TextCommand.Scale, command.scale ?? 1);
      put(TextCommand.Color, command.color);
      for (let i = 0; i < command.text.length; i++) {
        put(Command.Size + i * 2, command.text.charCodeAt(i));
      }
      break;
    case Op.TileLayer:
      put(Command.Asset, command.asset);
      put(TileLayerCommand.Layer, command.layer);
      put(TileLayerCommand.ChangeCount, command.changes?.length);
      view.setInt32(TileLayerCommand.ScrollX, command.scrollX, true);
      view.setInt32(TileLayerCommand.ScrollY, command.scrollY, true);
      command.changes?.forEach((change, i) => {
        const at = Command.Size + i * TileChange.Size;
        view.setUint8(at + TileChange.Column, change.column);
        view.setUint8(at + TileChange.Row, change.row);
        put(at + TileChange.Tile, change.tile);
      });
  }
}
