import type { Picture } from "../model";
import type { Rectangle } from "../picture/picture";

/** Equal cells on a picture: `margin` pixels from its top left corner, `spacing` apart. */
export interface SheetLayout {
  width: number;
  height: number;
  margin: number;
  spacing: number;
}

/** How many whole cells fit across and down. */
export function countCells(sheet: Picture, layout: SheetLayout): { columns: number; rows: number } {
  const { width, height, margin, spacing } = layout;
  const fit = (room: number, size: number): number =>
    Math.max(0, Math.floor((room - margin + spacing) / (size + spacing)));
  return { columns: fit(sheet.width, width), rows: fit(sheet.height, height) };
}

/** Where a cell is; they count row by row from 0. */
export function cellRectangle(layout: SheetLayout, columns: number, index: number): Rectangle {
  const { width, height, margin, spacing } = layout;
  const x = margin + (index % columns) * (width + spacing);
  return { x, y: margin + Math.floor(index / columns) * (height + spacing), width, height };
}
