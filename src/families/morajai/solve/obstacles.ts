import { lowestBit } from "../../../core/search/bits.ts";
import { counted, listed } from "../../../core/words.ts";
import { BLACK, BLUE, COLORS, GRAY, ORANGE, RED, WHITE } from "../colors.ts";
import { decodeGoals } from "../rules.ts";

// Quick deductions from the colours present. Presses move tiles and recolour them, but never add one. Ignoring
// where the tiles lie, a fixed-point iteration finds which colours each tile could ever take.

/** How many tiles have each colour, by digit. */
export type ColorCounts = ArrayLike<number>;

/** Goals that too few tiles can ever match. */
export interface Obstacle {
  readonly colors: readonly number[];
  readonly needed: number;
  readonly most: number;
}

export function countColors(tiles: Iterable<number>): number[] {
  const counts = COLORS.map(() => 0);
  for (const color of tiles) counts[color]++;
  return counts;
}

function countTiles(colorSet: number, counts: ColorCounts): number {
  let total = 0;
  for (let rest = colorSet; rest !== 0; rest &= rest - 1) total += counts[lowestBit(rest)];
  return total;
}

/** For each colour, the set of starting colours (a bit each) whose tiles may come to have it. */
export function listSources(counts: ColorCounts): number[] {
  const sources = COLORS.map((_, color) => 1 << color);
  const most = (color: number): number => countTiles(sources[color], counts);
  let grew = true;
  const turns = (from: number, into: number): void => {
    grew ||= (sources[from] & ~sources[into]) !== 0;
    sources[into] |= sources[from];
  };
  while (grew) {
    grew = false;
    const actors = (color: number): number[] => (most(color) === 0 ? [] : most(BLUE) > 0 ? [color, BLUE] : [color]);
    for (const own of actors(WHITE)) {
      turns(own, GRAY);
      turns(GRAY, own);
    }
    for (const own of actors(RED)) {
      turns(WHITE, BLACK);
      turns(BLACK, own);
    }
    // A colour is the one commonest beside a tile only if two tiles have it.
    for (const own of actors(ORANGE)) for (let color = 0; color < 10; color++) if (most(color) > 1) turns(own, color);
  }
  return sources;
}

/** Each non-empty set of the goals' colours, smallest first, with the corners that want them. */
export function listDemands(goals: readonly number[]): Omit<Obstacle, "most">[] {
  const sets = [...new Set(goals)].reduce<number[][]>(
    (all, color) => all.flatMap((set) => [set, [...set, color]]),
    [[]],
  );
  return sets
    .slice(1)
    .sort((a, b) => a.length - b.length)
    .map((colors) => ({ colors, needed: goals.filter((goal) => colors.includes(goal)).length }));
}

/** By Hall's theorem, the corners can get tiles of their own unless some set of goals is short of them. */
export function findObstacle(
  demands: readonly Omit<Obstacle, "most">[],
  counts: ColorCounts,
  sources = listSources(counts),
): Obstacle | undefined {
  for (const { colors, needed } of demands) {
    let colorSet = 0;
    for (const color of colors) colorSet |= sources[color];
    const most = countTiles(colorSet, counts);
    if (most < needed) return { colors, needed, most };
  }
  return undefined;
}

export function describeObstacle({ colors, needed, most }: Obstacle): string {
  const names = listed(
    colors.map((color) => COLORS[color]),
    "or",
  );
  if (most === 0) return `no tile is ${names} and nothing makes ${names}`;
  return `${counted(needed, "corner")} must be ${names}, but no more than ${counted(most, "tile")} can ever be`;
}

/** The boxes whose goals the colours of these tiles do not rule out. */
export function listHopefulBoxes(tiles: Iterable<number>, boxes: readonly number[]): number[] {
  const counts = countColors(tiles);
  const sources = listSources(counts);
  const most = sources.map((colorSet) => countTiles(colorSet, counts));
  return boxes.filter((box) => {
    const goals = decodeGoals(box);
    return goals.every((goal) => most[goal] > 0) && !findObstacle(listDemands(goals), counts, sources);
  });
}
