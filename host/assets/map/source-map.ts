// A map as its editor draws it, whatever the editor. `bakeMap` turns it into what the renderer draws.
import type { WorkBudget } from "../limits";
import type { Frame, PlacedObject } from "../model";
import type { Color, Rectangle } from "../picture/picture";
import type { Sources } from "../sources";
import type { Vocabulary } from "./vocabulary";

/** A picture of any size to put on a layer, already flipped, tinted and faded. */
export interface Stamp {
  /** None for a stamp that only gives a terrain type. */
  frames: Frame[];
  /** The name by which the game knows this very tile. */
  name?: string;
  /** The cells whose centres lie in `footprint`, given from the stamp's corner, get this type. */
  terrain?: { type: number; footprint: Rectangle };
}

/** Puts a stamp's top left corner on a whole pixel. */
export type Brush = (stamp: Stamp, x: number, y: number) => void;

export interface SourceLayer {
  name: string;
  /** A layer of tiles is a grid that the game can change. Pictures may lie anywhere. */
  kind: "tiles" | "pictures" | "image";
  /** LayerFlag bits. */
  flags: number;
  offsetX: number;
  offsetY: number;
  parallaxX: number;
  parallaxY: number;
  /** Whether its stamps were faded on purpose, which no alpha threshold may undo. */
  faded: boolean;
  /** Puts down all its stamps, the lowest first. */
  paint(brush: Brush): void;
}

export interface SourceMap {
  tileWidth: number;
  tileHeight: number;
  /** The cells that the game is played on. */
  area: Rectangle;
  /** The pixels that the editor's own picture of the map shows. */
  view: Rectangle;
  background?: Color;
  layers: SourceLayer[];
  objects: PlacedObject[];
  /** Tiles that the game names, placed or not. */
  namedTiles: Stamp[];
  /** What a preview leaves out. */
  notes: string[];
}

/** What the reader of a map format works with. */
export interface MapContext {
  sources: Sources;
  vocabulary: Vocabulary;
  budget: WorkBudget;
  /** The screen that the game is laid out for; none in a preview, which shows the editor's view. */
  screen?: { width: number; height: number };
}

/** A map of a file that may hold several. Reading one is put off until it is wanted. */
export interface Level {
  name: string;
  read(): SourceMap;
}
