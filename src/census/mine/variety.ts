import { LETTERS, VIOLET, YELLOW } from "../../families/morajai/colors.ts";
import { type TracedPress, tracePresses } from "../../families/morajai/grade/press-trace.ts";
import { encodeState } from "../../families/morajai/rules.ts";
import { symmetries } from "../../families/morajai/symmetry/canonical.ts";
import type { GradedLeaf, Mined } from "./grade-leaf.ts";

/** Starts that differ in no more tiles than this are near copies, whatever their goals. */
const NEAR_TILES = 2;
/** Puzzles whose solutions have this many effects in a row in common are near copies too. */
const SHARED_PRESSES = 10;
/** The share of its complexity that a puzzle loses in the ranking if a chosen one has its colours and tropes. */
const LIKENESS_WEIGHT = 0.3;

/** A leaf, with what is compared of it. */
interface Candidate {
  readonly leaf: GradedLeaf;
  /** A letter for the effect of each press of its dullest solution. */
  readonly effects: string;
  /** Its colours and tropes. */
  readonly traits: ReadonlySet<string>;
  /** Its greatest likeness to a chosen leaf. */
  alike: number;
}

/** Yellow and violet share a letter, since a mirror exchanges them. */
function spellPress({ acting, copies }: TracedPress): string {
  const letter = LETTERS[acting === YELLOW ? VIOLET : acting];
  return copies ? letter.toLowerCase() : letter;
}

function makeCandidate(leaf: GradedLeaf): Candidate {
  const { tiles, grade } = leaf.puzzle;
  const effects = tracePresses(encodeState(tiles), leaf.dullest).map(spellPress).join("");
  return { leaf, effects, traits: new Set([...tiles, ...grade.tropes]), alike: 0 };
}

function makeNearCopyTest({ leaf, effects }: Candidate): (other: Candidate) => boolean {
  const images = symmetries(leaf.puzzle);
  const runs = Array.from({ length: effects.length + 1 - SHARED_PRESSES }, (_, first) =>
    effects.slice(first, first + SHARED_PRESSES),
  );
  return (other) =>
    runs.some((run) => other.effects.includes(run)) ||
    images.some(
      ({ tiles }) => tiles.filter((color, place) => color !== other.leaf.puzzle.tiles[place]).length <= NEAR_TILES,
    );
}

/** The square of the Jaccard index of two puzzles' colours and tropes. */
function measureLikeness({ traits: a }: Candidate, { traits: b }: Candidate): number {
  const shared = [...a].filter((trait) => b.has(trait)).length;
  return (shared / (a.size + b.size - shared)) ** 2;
}

/**
 * Up to `count` leaves, the most complex first. They are chosen greedily, as in maximal marginal relevance: each is the
 * most complex after a discount for its likeness to those chosen before.
 */
export function pickVaried(leaves: readonly GradedLeaf[], count: number): Mined[] {
  const taken: Mined[] = [];
  const worth = ({ leaf, alike }: Candidate): number => leaf.puzzle.grade.complexity * (1 - LIKENESS_WEIGHT * alike);
  for (let left = leaves.map(makeCandidate); left.length > 0 && taken.length < count; ) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    const isNearCopy = makeNearCopyTest(best);
    taken.push(best.leaf.puzzle);
    left = left.filter((other) => !isNearCopy(other));
    for (const other of left) other.alike = Math.max(other.alike, measureLikeness(best, other));
  }
  return taken.sort((a, b) => b.grade.complexity - a.grade.complexity);
}
