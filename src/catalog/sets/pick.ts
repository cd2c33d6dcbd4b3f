import { sql } from "kysely";
import { readInteger } from "../../core/contract/options.ts";
import type { TechniqueWishes } from "../../core/contract/techniques.ts";
import { Random } from "../../core/search/random.ts";
import { counted, listed } from "../../core/words.ts";
import { families, familyNamed } from "../../registry.ts";
import type { Catalog } from "../catalog.ts";
import { REVISION, selectRows, streamRows, UNFAIR, whereRated } from "../rows.ts";
import { isFreeFor } from "../secrecy.ts";
import type { CompetitionSet } from "../shapes.ts";
import { ALL_STARS, compareDifficulty, readStars } from "../stars.ts";
import { readWishes, rowMeetsWishes, type TechniqueQuery } from "../techniques.ts";
import { fitMinutes, loadFits } from "../times/fit.ts";
import { type Choice, drawSet, MAX_COUNT, sumTenths } from "./draw.ts";

export interface SetOptions extends TechniqueQuery {
  /** The time budget. Default 60. */
  readonly minutes?: number | string;
  /** Default: as many as fill the time. */
  readonly count?: number | string;
  readonly family?: string;
  /** A number, a range such as `2-4`, `fair` or `unfair`. Default: any, with the fair ones preferred. */
  readonly stars?: number | string;
  readonly seed?: string | number;
}

interface Request {
  readonly budget: number;
  readonly count?: number;
  readonly wanted: readonly { name: string; title: string }[];
  readonly stars?: readonly (number | null)[];
  readonly wishes?: TechniqueWishes;
}

/** A set that fills less than this share of its time says so. */
const FULL_ENOUGH = 0.85;

/** The accepted puzzles that a set may take, the oldest first, and one of each fingerprint. */
async function loadStock({ database, today }: Catalog, { wanted, stars, wishes }: Request): Promise<Choice[]> {
  const names = wanted.map(({ name }) => name);
  const free = selectRows(database)
    .where("status", "=", "accepted")
    .where("family", "in", names)
    .where(isFreeFor("set", today));
  const rated = stars ? whereRated(free, stars) : free;
  const unwanted = new Set<string>();
  if (wishes) for await (const row of streamRows(rated)) if (!rowMeetsWishes(row, wishes)) unwanted.add(row.id);
  const stock = rated
    .clearSelect()
    .select(["number", "id", "family", "stars", "mode", sql`min(minutes)`.as("minutes")])
    .groupBy("fingerprint");
  // The driver hands over one JSON text far faster than thousands of rows.
  const { all } = await database
    .selectFrom(stock.as("stock"))
    .select(sql<string>`json_group_array(json_array(id, family, stars, mode, minutes) ORDER BY number)`.as("all"))
    .executeTakeFirstOrThrow();
  const [rows, fits] = [JSON.parse(all) as [string, string, number, string, number][], await loadFits(database)];
  return rows
    .filter(([id]) => !unwanted.has(id))
    .map(([id, family, stars, mode, minutes]) => {
      return { id, family, stars, mode, tenths: Math.round(10 * fitMinutes(fits.get(family), minutes)) };
    });
}

function listLacks(set: readonly Choice[], { budget, count, wanted, stars }: Request): string[] {
  const minutes = sumTenths(set) / 10;
  const noFamily = wanted.filter(({ name }) => !set.some(({ family }) => family === name)).map(({ title }) => title);
  const noStars = (stars ?? ALL_STARS)
    .filter((one) => one !== null && !set.some((choice) => choice.stars === one))
    .map((one) => `${one}-star`);
  const unfair = set.filter((choice) => choice.stars === UNFAIR).length;
  const modes = new Set(set.map(({ family, mode }) => `${family} ${mode}`));
  return [
    count !== undefined && set.length < count && `It has ${set.length} of ${counted(count, "puzzle")}.`,
    minutes < FULL_ENOUGH * budget && `It fills ${minutes} of ${budget} minutes.`,
    noFamily.length > 0 && `It has no ${listed(noFamily, "or")} puzzle.`,
    noStars.length > 0 && `It has no ${listed(noStars, "or")} puzzle.`,
    unfair > 0 && !stars && `${counted(unfair, "puzzle is", "puzzles are")} not fair.`,
    set.length > 1 && modes.size === 1 && `All its puzzles have the mode ${set[0].mode}.`,
  ].filter((lack) => typeof lack === "string");
}

/** Picks accepted puzzles that nobody has seen, for a time budget. It changes nothing in the catalog. */
export async function competitionSet(catalog: Catalog, options: SetOptions = {}): Promise<CompetitionSet> {
  const request: Request = {
    budget: readInteger("the minutes", options.minutes ?? 60, 1, 10_000),
    count: options.count === undefined ? undefined : readInteger("the count", options.count, 1, MAX_COUNT),
    wanted: options.family ? [familyNamed(options.family)] : families,
    stars: options.stars === undefined ? undefined : readStars(options.stars),
    wishes: readWishes(options, options.family && familyNamed(options.family).name),
  };
  // Damage shows only when a puzzle is read, so a set that has any is drawn again without it.
  for (let stock = await loadStock(catalog, request); ; ) {
    const set = drawSet(stock, 10 * request.budget, request.count, new Random("set", options.seed ?? 0));
    const ids = set.map(({ id }) => id);
    const entries = await catalog.readEntries(
      selectRows(catalog.database).select(REVISION).where("id", "in", ids).orderBy("number"),
    );
    const damaged = entries.filter((entry) => entry.damaged).map(({ id }) => id);
    if (damaged.length === 0)
      return { entries: entries.sort(compareDifficulty), minutes: sumTenths(set) / 10, lacks: listLacks(set, request) };
    stock = stock.filter(({ id }) => !damaged.includes(id));
  }
}
