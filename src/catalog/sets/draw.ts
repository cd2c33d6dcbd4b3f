import type { Random } from "../../core/search/random.ts";
import { UNFAIR } from "../rows.ts";

// Choosing a varied set for a time budget: the best of some randomised greedy draws.

export interface Choice {
  readonly id: string;
  readonly family: string;
  /** From 1 to 5, or `UNFAIR`. */
  readonly stars: number | null;
  readonly mode: string;
  /** Its time in whole tenths of a minute, which add up exactly. */
  readonly tenths: number;
}

export const MAX_COUNT = 200;
/** The most candidates of one family and number of stars, apart from the shortest ones. */
const MAX_OF_A_KIND = 100;
const DRAWS = 40;
/** What a puzzle that is not fair costs, on the scale of the traits' weights. */
const UNFAIR_COST = 6;

/** What a set should vary in, and how much each further value is worth. */
const TRAITS: readonly { weight: number; of(choice: Choice): string }[] = [
  { weight: 3, of: ({ family }) => family },
  { weight: 3, of: ({ stars }) => `${stars} stars` },
  { weight: 1, of: ({ family, mode }) => `${family} ${mode}` },
];

export function sumTenths(set: readonly Choice[]): number {
  return set.reduce((sum, { tenths }) => sum + tenths, 0);
}

function findPenalty({ stars }: Choice): number {
  return stars === UNFAIR ? UNFAIR_COST : 0;
}

/**
 * Adds, each time, the puzzle that shares the fewest traits with those taken. It takes only one that leaves room for
 * the shortest of the rest, so it reaches `size` if the shortest puzzles fit. Without a size it fills the time.
 */
function draw(shortestFirst: readonly Choice[], budget: number, size: number | undefined, random: Random): Choice[] {
  const left = shortestFirst.map((choice) => ({ choice, traits: TRAITS.map((trait) => trait.of(choice)) }));
  const [set, seen]: [Choice[], Map<string, number>] = [[], new Map()];
  // How many times its even share of the spare time one puzzle may take.
  const greed = (size ?? 1) ** random.fraction();
  while (set.length < (size ?? MAX_COUNT)) {
    const needed = size === undefined ? 1 : size - set.length;
    const shortest = left.slice(0, needed).map(({ choice }) => choice);
    const spare = budget - sumTenths(set) - sumTenths(shortest);
    if (shortest.length === 0 || spare < 0) break;
    const longest = shortest[needed - 1].tenths + spare * Math.min(1, greed / needed);
    const costs = left
      .filter(({ choice }) => choice.tenths <= longest)
      .map(({ choice, traits }) =>
        traits.reduce((sum, trait) => sum + (seen.get(trait) ?? 0), 2 * random.fraction() + findPenalty(choice)),
      );
    const [{ choice, traits }] = left.splice(costs.indexOf(Math.min(...costs)), 1);
    set.push(choice);
    for (const trait of traits) seen.set(trait, (seen.get(trait) ?? 0) + 1);
  }
  return set;
}

/** A set within a budget, in tenths of a minute. With a count it has that many puzzles, or else as many as can fit. */
export function drawSet(stock: readonly Choice[], budget: number, count: number | undefined, random: Random): Choice[] {
  const sorted = stock.toSorted((a, b) => a.tenths - b.tenths);
  const shortest = sorted.slice(0, count ?? 1);
  while (sumTenths(shortest) > budget) shortest.pop();
  const [candidates, kinds] = [new Set(shortest), new Map<string, number>()];
  for (const choice of stock.filter(({ tenths }) => tenths <= budget)) {
    const kind = `${choice.family} ${choice.stars}`;
    const earlier = kinds.get(kind) ?? 0;
    kinds.set(kind, earlier + 1);
    if (earlier < MAX_OF_A_KIND) candidates.add(choice);
  }
  const rate = (set: readonly Choice[]): number =>
    (10 * sumTenths(set)) / budget +
    TRAITS.reduce((sum, trait) => sum + trait.weight * new Set(set.map(trait.of)).size, 0) -
    set.reduce((sum, choice) => sum + findPenalty(choice), 0);
  const pool = sorted.filter((choice) => candidates.has(choice));
  const sets = Array.from({ length: DRAWS }, () => draw(pool, budget, count && shortest.length, random));
  return sets.reduce((best, next) => (rate(next) > rate(best) ? next : best));
}
