import { LEVELS, type Level, rounded } from "../../core/contract/grade.ts";
import { readInteger } from "../../core/contract/options.ts";
import { Random } from "../../core/search/random.ts";
import { counted, listed } from "../../core/words.ts";
import { families, familyNamed } from "../../registry.ts";
import type { Catalog } from "../catalog.ts";
import { STARS_COLUMN, wasExposed, whereRated } from "../rows.ts";
import type { CompetitionSet } from "../shapes.ts";
import { ALL_STARS, compareDifficulty, readStars } from "../stars.ts";
import { invertFit, loadFits } from "../times/fit.ts";

export interface SetOptions {
  /** The time budget. Default 60. */
  readonly minutes?: number | string;
  /** Default: as many as fill the time. */
  readonly count?: number | string;
  readonly family?: string;
  /** A number, a range such as `2-4`, `fair` or `unfair`. Default: any, with the fair ones preferred. */
  readonly stars?: number | string;
  readonly seed?: string | number;
}

interface Choice {
  readonly id: string;
  readonly family: string;
  readonly level: Level;
  /** From 1 to 5, or one of `STARS_COLUMN`. */
  readonly stars: number;
  readonly mode: string;
  readonly minutes: number;
  readonly fingerprint: string;
}

/** The most candidates that are read for one family and level. */
const MAX_OF_A_KIND = 100;
const MAX_COUNT = 200;
const TRIES = 40;
/** A set that fills less than this share of its time says so. */
const FULL_ENOUGH = 0.85;
/** What a puzzle that is not fair costs, on the scale of the traits' weights. */
const UNFAIR_COST = 6;

const sumMinutes = (set: readonly Choice[]): number => set.reduce((sum, { minutes }) => sum + minutes, 0);
const TRAITS: readonly ((choice: Choice) => string)[] = [
  ({ family }) => family,
  ({ level }) => level,
  ({ family, mode }) => `${family} ${mode}`,
  ({ stars }) => `${stars} stars`,
];
const TRAIT_WEIGHTS = [3, 1, 1, 2];
const isUnfair = ({ stars }: Choice): boolean => stars === STARS_COLUMN.unfair;

/** One randomised greedy pick: while time is left, it adds the puzzle that shares the fewest traits with those taken. */
function draw(choices: readonly Choice[], budget: number, count: number | undefined, random: Random): Choice[] {
  const set: Choice[] = [];
  const seen = new Map<string, number>();
  const shortest = Math.min(...choices.map(({ minutes }) => minutes));
  while (set.length < (count ?? MAX_COUNT)) {
    const room = budget - sumMinutes(set) - (count ? (count - set.length - 1) * shortest * random.fraction() * 3 : 0);
    const fitting = choices.filter(({ minutes, fingerprint }) => minutes <= room && !seen.has(fingerprint));
    if (fitting.length === 0) break;
    const costs = fitting.map((choice) =>
      TRAITS.reduce(
        (sum, trait) => sum + (seen.get(trait(choice)) ?? 0),
        2 * random.fraction() + (isUnfair(choice) ? UNFAIR_COST : 0),
      ),
    );
    const best = fitting[costs.indexOf(Math.min(...costs))];
    set.push(best);
    for (const key of [best.fingerprint, ...TRAITS.map((trait) => trait(best))])
      seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  return set;
}

/** Picks accepted puzzles, which are neither published nor reserved, for a time budget. */
export async function competitionSet(catalog: Catalog, options: SetOptions = {}): Promise<CompetitionSet> {
  const budget = readInteger("the minutes", options.minutes ?? 60, 1, 10_000);
  const count = options.count === undefined ? undefined : readInteger("the count", options.count, 1, MAX_COUNT);
  const wanted = options.family ? [familyNamed(options.family)] : families;
  const stars = options.stars === undefined ? undefined : readStars(options.stars);
  const stock = catalog.database
    .selectFrom("entry")
    .selectAll()
    .where("status", "=", "accepted")
    .where(({ not }) => not(wasExposed(catalog.today)))
    // A retracted puzzle may have been seen in a book, or on a site that was published ahead.
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("decision")
            .select("who")
            .whereRef("decision.entry", "=", "entry.id")
            .where("decision.status", "=", "retracted"),
        ),
      ),
    );
  const fits = await loadFits(catalog.database);
  const findLongest = (family: string): number => invertFit(fits.get(family) ?? { scale: 1, power: 1 }, budget);
  const kinds = wanted.flatMap(({ name }) =>
    LEVELS.map((level) =>
      catalog.readRows(
        (stars ? whereRated(stock, stars) : stock)
          .where("family", "=", name)
          .where("level", "=", level)
          // An outdated time may shrink when it is worked out again.
          .where((row) => row.or([row("minutes", "<=", findLongest(name)), row("stars", "=", STARS_COLUMN.outdated)]))
          .limit(Math.max(MAX_OF_A_KIND, count ?? 0)),
      ),
    ),
  );
  const choices = (await Promise.all(kinds)).flat() as Choice[];
  const random = new Random("set", options.seed ?? 0);
  const worth = (set: readonly Choice[]): number =>
    (count ? 100 * set.length : 0) +
    (10 * sumMinutes(set)) / budget +
    TRAITS.reduce((sum, trait, k) => sum + TRAIT_WEIGHTS[k] * new Set(set.map(trait)).size, 0) -
    UNFAIR_COST * set.filter(isUnfair).length;
  const set = Array.from({ length: TRIES }, () => draw(choices, budget, count, random)).reduce((best, next) =>
    worth(next) > worth(best) ? next : best,
  );
  const minutes = rounded(sumMinutes(set), 1);
  const noFamily = wanted.filter(({ name }) => !set.some(({ family }) => family === name)).map(({ title }) => title);
  const noLevel = LEVELS.filter((level) => !set.some((choice) => choice.level === level));
  const noStars = (stars ?? ALL_STARS).filter((one) => one !== null && !set.some((choice) => choice.stars === one));
  const unfair = set.filter(isUnfair).length;
  const lacks = [
    count !== undefined && set.length < count && `It has ${set.length} of ${counted(count, "puzzle")}.`,
    minutes < FULL_ENOUGH * budget && `It fills ${minutes} of ${budget} minutes.`,
    noFamily.length > 0 && `It has no ${listed(noFamily, "or")} puzzle.`,
    noStars.length > 0 &&
      `It has no ${listed(
        noStars.map((one) => `${one}-star`),
        "or",
      )} puzzle.`,
    unfair > 0 && !stars && `${counted(unfair, "puzzle is", "puzzles are")} not fair.`,
    noLevel.length > 0 && !stars && `It has no ${listed(noLevel, "or")} puzzle.`,
    set.length > 1 && new Set(set.map(TRAITS[2])).size === 1 && `All its puzzles have the mode ${set[0].mode}.`,
  ].filter((lack) => typeof lack === "string");
  const entries = await Promise.all(set.map(({ id }) => catalog.get(id)));
  return { entries: entries.sort(compareDifficulty), minutes, lacks };
}
