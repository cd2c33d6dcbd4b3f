import { COLORS, encodeColor } from "../colors.ts";
import { countColors, listSources } from "../solve/obstacles.ts";
import type { Color } from "../types.ts";

/** What a press of each colour does, in words that follow the colour's name. */
export const COLOR_RULES: Readonly<Record<Color, string>> = {
  gray: "does nothing",
  red: "turns all black tiles red, and all white tiles black",
  green: "swaps with the tile opposite, through the centre",
  black: "moves its row one step right, and the last tile comes round",
  white: "turns gray. Gray tiles beside it turn white, and white ones gray",
  pink: "moves the tiles around it one step clockwise",
  violet: "swaps with the tile below it",
  yellow: "swaps with the tile above it",
  blue: "does what the centre's colour does, from its own place and as blue",
  orange: "takes the commonest colour beside it, unless there is a tie",
};

/** The colours of these tiles, and those that presses may make of them. */
export function findColorsInPlay(tiles: readonly Color[]): Color[] {
  const digits = tiles.map(encodeColor);
  const sources = listSources(countColors(digits));
  return COLORS.filter((_, color) => digits.some((digit) => (sources[color] >> digit) & 1));
}
