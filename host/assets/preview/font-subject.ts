import { Op } from "../../../assembly/interface/display-list";
import type { DrawCommand } from "../../display/list-writer";
import type { FontAsset } from "../model";
import { checkPictureSize, type Rectangle } from "../picture/picture";
import type { Subject } from "./render";

const COLUMNS: number = 32;
/** A screen of smaller cells would not fit in one display list. */
const LEAST_CELL: number = 16;
const WHITE: number = 0xffff;

/** A table of all the glyphs of a font, in white. */
export function fontSubject(font: FontAsset): Subject {
  const codes = [...font.glyphs.keys()].filter((code) => code >= 0x20).sort((a, b) => a - b);
  const cellWidth = [...font.glyphs.values()].reduce(
    (most, { advance }) => Math.max(most, advance),
    LEAST_CELL,
  );
  const cellHeight = Math.max(font.lineHeight, LEAST_CELL);
  const [width, height] = [
    COLUMNS * cellWidth,
    Math.max(1, Math.ceil(codes.length / COLUMNS)) * cellHeight,
  ];
  checkPictureSize(width, height);
  const commands = (piece: Rectangle): DrawCommand[] =>
    codes.flatMap((code, index) => {
      const x = (index % COLUMNS) * cellWidth - piece.x;
      const y = Math.floor(index / COLUMNS) * cellHeight - piece.y;
      const isSeen = x > -cellWidth && x < piece.width && y > -cellHeight && y < piece.height;
      return isSeen ? [{ op: Op.Text, text: String.fromCharCode(code), x, y, color: WHITE }] : [];
    });
  return { set: { defaultFont: font, tiles: [], assets: [] }, width, height, commands, notes: [] };
}
