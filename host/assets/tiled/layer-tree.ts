import { multiplyColors, fade, parseColor, WHITE } from "../picture/color";
import type { Color } from "../picture/picture";
import { Refusal, within } from "../refusal";
import { findFlag, findText } from "./properties";
import type { TiledLayer } from "./schema";

/** How a layer is drawn, with all that its groups add. */
export interface Style {
  visible: boolean;
  above: boolean;
  /** Its alpha includes the opacity. */
  tint: Color;
  offsetX: number;
  offsetY: number;
  parallaxX: number;
  parallaxY: number;
  /** The terrain type of the tiles that have none of their own. */
  terrain: string;
}

export interface StyledLayer {
  layer: TiledLayer;
  style: Style;
}

export const PLAIN_STYLE: Style = {
  visible: true,
  above: false,
  tint: WHITE,
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
  terrain: "",
};

/** The layers of a map without their groups, the lowest first. */
export function ungroup(layers: TiledLayer[], parent: Style = PLAIN_STYLE): StyledLayer[] {
  return layers.flatMap((layer) => {
    const style = within(`layer "${layer.name}"`, () => styleOf(layer, parent));
    return layer.type === "group" ? ungroup(layer.layers ?? [], style) : [{ layer, style }];
  });
}

function styleOf(layer: TiledLayer, parent: Style): Style {
  // Tiled takes a tint that lacks its "#" for none.
  const tint = layer.tintcolor?.startsWith("#") ? parseColor(layer.tintcolor) : WHITE;
  const own = multiplyColors(tint, fade(layer.opacity));
  const visible = parent.visible && layer.visible && own[3] > 0;
  if (visible && layer.mode !== "normal") {
    throw new Refusal(
      `the blend mode "${layer.mode}" is not supported in maps. Set the layer's mode to Normal.`,
    );
  }
  return {
    visible,
    above: findFlag(layer.properties, "above") ?? parent.above,
    tint: visible ? multiplyColors(parent.tint, own) : WHITE,
    offsetX: parent.offsetX + layer.offsetx,
    offsetY: parent.offsetY + layer.offsety,
    parallaxX: parent.parallaxX * layer.parallaxx,
    parallaxY: parent.parallaxY * layer.parallaxy,
    terrain: findText(layer.properties, "terrain") || parent.terrain,
  };
}
