import { INK } from "../../../core/picture.ts";
import type { Color } from "../types.ts";

const LIGHT = "#ffffff";

/** For each colour, an ink and a fill. The ink has a contrast of 4.5 or more on the fill. */
export const SWATCHES: Readonly<Record<Color, readonly [ink: string, fill: string]>> = {
  gray: [INK, "#b4b6ba"],
  red: [LIGHT, "#c62f2f"],
  green: [LIGHT, "#24803e"],
  black: [LIGHT, "#202124"],
  white: [INK, "#ffffff"],
  pink: [INK, "#f7a8cf"],
  violet: [LIGHT, "#7b3fb8"],
  yellow: [INK, "#f7d83c"],
  blue: [LIGHT, "#2563c9"],
  orange: [INK, "#f29030"],
};
