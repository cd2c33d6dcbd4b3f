import type { Random } from "../../../core/search/random.ts";
import { BLACK, BLUE, COLORS, encodeColor, OPEN, ORANGE, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { boxesFor } from "../notation/box-choice.ts";
import { decodeGoals, PLACES } from "../rules.ts";
import { makePruning } from "../solve/hope.ts";
import { listNeeds } from "./needs.ts";
import type { Request } from "./request.ts";

/** Most of the census's deep leaves have these colours, so a start that is to be deep begins with them. */
const DEEP_COLORS = [BLUE, WHITE, ORANGE, BLACK, VIOLET, YELLOW, RED];
export const MIN_DEEP = 20;

/** The boxes among which a climb moves. */
export interface Space {
  drawStart(depth: number, random: Random): number[];
  change(tiles: readonly number[], random: Random): number[];
  /** The goals that these tiles may have. */
  listBoxes(tiles: readonly number[]): readonly number[];
  readonly hasHope?: (state: number) => boolean;
  /** How many times the usual number of states each search may see. */
  readonly breadth?: number;
}

/** The choices of goals that a request and its draft allow. */
export function listBoxes({ draft, goals, palette }: Request): number[] {
  if (!draft) return boxesFor(goals, palette);
  const choices = draft.goals.map((goal) => (goal === OPEN ? palette : [encodeColor(goal)]));
  const boxes = choices.reduce<number[]>((all, some) => all.flatMap((box) => some.map((goal) => 10 * box + goal)), [0]);
  const asked = goals === undefined ? undefined : new Set(boxesFor(goals, [...COLORS.keys()]));
  return boxes.map((box) => (choices.length === 1 ? 1111 * box : box)).filter((box) => asked?.has(box) ?? true);
}

export function listOpenPlaces({ tiles }: Request): number[] {
  return PLACES.filter((place) => tiles[place] < 0);
}

/**
 * Fills the open tiles, so that the nine have as many colours as are asked. Among them are those that the techniques
 * take, and those of the goals if the goals leave few choices.
 */
function drawTiles(request: Request, box: number, depth: number, random: Random): number[] {
  const { palette, colorCount, tiles, uses } = request;
  const isDeep = depth >= MIN_DEEP && !colorCount;
  const goals = isDeep && request.goals === undefined && !request.draft ? [] : decodeGoals(box);
  const stated = tiles.filter((color) => color >= 0);
  const needed = uses.map(listNeeds).flatMap(({ colors, helpers }) => [...colors, ...helpers]);
  const favoured = [...needed, ...goals, ...(isDeep ? DEEP_COLORS : []), ...random.shuffle([...palette])];
  const colors = [...new Set([...stated, ...favoured.filter((color) => palette.includes(color))])]
    .slice(0, colorCount ?? Math.max(new Set([...stated, ...needed]).size + 2, isDeep ? 7 : 4 + random.below(4)))
    .filter((color) => palette.includes(color));
  const wanted = [...goals, ...colors.filter((color) => !goals.includes(color))];
  for (const color of stated) if (wanted.includes(color)) wanted.splice(wanted.indexOf(color), 1);
  const chosen = wanted.filter((color) => palette.includes(color)).slice(0, 9 - stated.length);
  while (chosen.length < 9 - stated.length) chosen.push(random.pick(colors.length > 0 ? colors : palette));
  random.shuffle(chosen);
  let taken = 0;
  return tiles.map((color) => (color < 0 ? chosen[taken++] : color));
}

/** A neighbour for a local search: one open tile is recoloured, or two are swapped. */
export function changeTiles(tiles: readonly number[], request: Request, random: Random): number[] {
  const [{ palette, colorCount }, open] = [request, listOpenPlaces(request)];
  const [one, other] = [random.pick(open), random.pick(open)];
  const recolored = tiles.with(one, random.pick(palette));
  const mayRecolor = random.fraction() < 0.6 && (!colorCount || new Set(recolored).size === colorCount);
  return mayRecolor ? recolored : tiles.with(one, tiles[other]).with(other, tiles[one]);
}

/** The completions of a request's draft. Without one, that is every box. */
export function makeDraftSpace(request: Request, breadth: number): Space {
  const boxes = listBoxes(request);
  return {
    drawStart: (depth, random) => drawTiles(request, random.pick(boxes), depth, random),
    change: (tiles, random) => changeTiles(tiles, request, random),
    listBoxes: () => boxes,
    breadth,
    hasHope: makePruning(boxes),
  };
}
