import { symmetries } from "../../families/morajai/symmetry/canonical.ts";
import type { Find } from "./grade-leaves.ts";

/** Starts that differ in no more tiles than this are near copies, whatever their goals. */
const NEAR_TILES = 2;
/** So are puzzles whose solutions have this many effects in a row in common. */
const SHARED_PRESSES = 10;
/** The share of its complexity that a puzzle loses in the ranking, if it has just the colours and tropes of one taken. */
const LIKENESS_WEIGHT = 0.3;

function isNearCopy({ puzzle: one, trick }: Find, { puzzle: other, trick: otherTrick }: Find): boolean {
  for (let first = 0; first + SHARED_PRESSES <= trick.length; first++) {
    if (otherTrick.includes(trick.slice(first, first + SHARED_PRESSES))) return true;
  }
  return symmetries(one).some(
    ({ tiles }) => tiles.filter((color, place) => color !== other.tiles[place]).length <= NEAR_TILES,
  );
}

function likeness(one: Find, other: Find): number {
  const [a, b] = [one, other].map(({ puzzle: { tiles, grade } }) => new Set<string>([...tiles, ...grade.tropes]));
  const shared = [...a].filter((trait) => b.has(trait)).length;
  return (shared / (a.size + b.size - shared)) ** 2;
}

/** Up to `count` finds, taken in turn for being complex and unlike those taken, then ranked by complexity. */
export function pickVaried(finds: readonly Find[], count: number): Find[] {
  const taken: Find[] = [];
  const worth = ({ find, alike }: { find: Find; alike: number }): number =>
    find.puzzle.grade.complexity * (1 - LIKENESS_WEIGHT * alike);
  for (let left = finds.map((find) => ({ find, alike: 0 })); left.length > 0 && taken.length < count; ) {
    const { find: best } = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    taken.push(best);
    left = left.flatMap(({ find, alike }) =>
      isNearCopy(best, find) ? [] : { find, alike: Math.max(alike, likeness(best, find)) },
    );
  }
  return taken.sort((a, b) => b.puzzle.grade.complexity - a.puzzle.grade.complexity);
}
