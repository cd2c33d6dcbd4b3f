import type { Random } from "../../../core/search/random.ts";
import { BLACK, BLUE, ORANGE, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { decodeGoals } from "../rules.ts";
import type { Request } from "./request.ts";

/** Most of the census's deep leaves have these colours, so a start that is to be deep begins with them. */
const DEEP_COLORS = [BLUE, WHITE, ORANGE, BLACK, VIOLET, YELLOW, RED];
export const MIN_DEEP = 20;

/** Nine tiles in as many colours as are asked, those of the goals among them if the goals leave few choices. */
export function randomTiles(
  { palette, colorCount, goals: asked }: Request,
  box: number,
  depth: number,
  random: Random,
): number[] {
  const isDeep = depth >= MIN_DEEP && !colorCount;
  const goals = isDeep && asked === undefined ? [] : decodeGoals(box);
  const favoured = isDeep ? DEEP_COLORS.filter((color) => palette.includes(color)) : [];
  const colors = [...new Set([...goals, ...favoured, ...random.shuffle([...palette])])].slice(
    0,
    colorCount ?? (isDeep ? 7 : 4 + random.below(4)),
  );
  const tiles = [...goals, ...colors.filter((color) => !goals.includes(color))].slice(0, 9);
  while (tiles.length < 9) tiles.push(random.pick(colors));
  return random.shuffle(tiles);
}

/** A neighbour for a local search: one tile is recoloured, or two are swapped. */
export function changeTiles(tiles: readonly number[], { palette, colorCount }: Request, random: Random): number[] {
  const [one, other] = [random.below(9), random.below(9)];
  const recolored = tiles.with(one, random.pick(palette));
  const mayRecolor = random.fraction() < 0.6 && (!colorCount || new Set(recolored).size === colorCount);
  return mayRecolor ? recolored : tiles.with(one, tiles[other]).with(other, tiles[one]);
}
