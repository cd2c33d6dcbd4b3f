import { symmetries } from "../../families/morajai/symmetry/canonical.ts";
import type { GradedLeaf } from "./grade-leaf.ts";

/** Starts that differ in no more tiles than this are near copies, whatever their goals. */
const NEAR_TILES = 2;
/** Puzzles whose solutions have this many effects in a row in common are near copies too. */
const SHARED_PRESSES = 10;
/** The share of its complexity that a puzzle loses in the ranking if a chosen one has its colours and tropes. */
const LIKENESS_WEIGHT = 0.3;

function isNearCopy(
  { puzzle: one, effects }: GradedLeaf,
  { puzzle: other, effects: otherEffects }: GradedLeaf,
): boolean {
  for (let first = 0; first + SHARED_PRESSES <= effects.length; first++) {
    if (otherEffects.includes(effects.slice(first, first + SHARED_PRESSES))) return true;
  }
  return symmetries(one).some(
    ({ tiles }) => tiles.filter((color, place) => color !== other.tiles[place]).length <= NEAR_TILES,
  );
}

/** The square of the Jaccard index of two puzzles' colours and tropes. */
function measureLikeness(one: GradedLeaf, other: GradedLeaf): number {
  const [a, b] = [one, other].map(({ puzzle: { tiles, grade } }) => new Set<string>([...tiles, ...grade.tropes]));
  const shared = [...a].filter((trait) => b.has(trait)).length;
  return (shared / (a.size + b.size - shared)) ** 2;
}

/**
 * Up to `count` leaves, the most complex first. They are chosen greedily, as in maximal marginal relevance: each is the
 * most complex after a discount for its likeness to those chosen before.
 */
export function pickVaried(leaves: readonly GradedLeaf[], count: number): GradedLeaf[] {
  const taken: GradedLeaf[] = [];
  const worth = ({ leaf, alike }: { leaf: GradedLeaf; alike: number }): number =>
    leaf.puzzle.grade.complexity * (1 - LIKENESS_WEIGHT * alike);
  for (let left = leaves.map((leaf) => ({ leaf, alike: 0 })); left.length > 0 && taken.length < count; ) {
    const { leaf: best } = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    taken.push(best);
    left = left.flatMap(({ leaf, alike }) =>
      isNearCopy(best, leaf) ? [] : { leaf, alike: Math.max(alike, measureLikeness(best, leaf)) },
    );
  }
  return taken.sort((a, b) => b.puzzle.grade.complexity - a.puzzle.grade.complexity);
}
