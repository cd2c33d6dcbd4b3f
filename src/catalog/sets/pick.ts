import { sql } from "kysely";
import type { WholeFamily } from "../../core/contract/family.ts";
import { readInteger } from "../../core/contract/options.ts";
import type { TechniqueWishes } from "../../core/contract/techniques.ts";
import { Random } from "../../core/search/random.ts";
import { families, familyNamed } from "../../registry.ts";
import type { Catalog } from "../catalog.ts";
import { MAX_PUZZLES } from "../contests/contests.ts";
import { MAX_MINUTES } from "../contests/plan.ts";
import { REVISION, selectRows, streamRows, UNFAIR, whereRated } from "../rows.ts";
import { isFreeFor } from "../secrecy.ts";
import type { CompetitionSet } from "../shapes.ts";
import { readStars } from "../stars.ts";
import { readWishes, rowMeetsWishes, type TechniqueQuery } from "../techniques.ts";
import { fitMinutes, loadFits } from "../times/fit.ts";
import { drawSet } from "./draw.ts";
import { findPoints } from "./points.ts";
import { type Choice, describeFaults, sumTenths, type Terms } from "./terms.ts";

export interface SetOptions extends TechniqueQuery {
  /** The time budget. Default 60. */
  readonly minutes?: number | string;
  /** Default: as many as suit the time. */
  readonly count?: number | string;
  /** One family, or several with commas between them. Default: all. */
  readonly family?: string;
  /** A number, a range such as `2-4`, `fair` or `unfair`. Default: any, with the fair ones preferred. */
  readonly stars?: number | string;
  readonly seed?: string | number;
}

export interface Request extends Terms {
  readonly families: readonly WholeFamily[];
  readonly wishes?: TechniqueWishes;
}

export type Stocked = Required<Choice>;

/** `usual` are the families of a set that names none. Those that lack a technique that it must use are left out. */
export function readRequest(options: SetOptions, usual: readonly WholeFamily[] = families): Request {
  const names = (options.family ?? "").split(",").filter((name) => name.trim());
  const named = [...new Set(names.map((name): WholeFamily => familyNamed<string>(name.trim())))];
  const wishes = readWishes(options, named.length === 1 ? named[0].name : undefined);
  const hasUses = ({ techniques }: WholeFamily): boolean =>
    (wishes?.uses ?? []).every((name) => Object.hasOwn(techniques?.texts ?? {}, name));
  return {
    budget: 10 * readInteger("the minutes", options.minutes ?? 60, 1, MAX_MINUTES),
    count: options.count === undefined ? undefined : readInteger("the count", options.count, 1, MAX_PUZZLES),
    families: named.length > 0 ? named : usual.filter(hasUses),
    stars: options.stars === undefined ? undefined : readStars(options.stars),
    wishes,
  };
}

/** The accepted puzzles that a set may take, the oldest first, and one of each fingerprint. */
export async function loadStock(catalog: Catalog, request: Omit<Request, "budget">): Promise<Stocked[]> {
  const [{ database }, { stars, wishes }] = [catalog, request];
  const names = request.families.map(({ name }) => name);
  const free = selectRows(database)
    .where("status", "=", "accepted")
    .where("family", "in", names)
    .where(isFreeFor("set", catalog));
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
  const [rows, fits] = [JSON.parse(all) as [string, string, number | null, string, number][], await loadFits(database)];
  return rows
    .filter(([id]) => !unwanted.has(id))
    .map(([id, family, stars, mode, minutes]) => {
      return {
        id,
        family,
        stars: stars ?? UNFAIR,
        mode,
        tenths: Math.round(10 * fitMinutes(fits.get(family), minutes)),
      };
    });
}

/** The ids of the damaged puzzles among some. Damage shows only when a puzzle is read. */
export async function findDamaged(catalog: Catalog, set: readonly Choice[]): Promise<string[]> {
  const ids = set.flatMap(({ id }) => id ?? []);
  const entries = await catalog.readEntries(selectRows(catalog.database).where("id", "in", ids));
  return entries.filter(({ damaged }) => damaged).map(({ id }) => id);
}

/** A set as it is given out. */
export async function describeChoices(
  catalog: Catalog,
  set: readonly Stocked[],
  terms: Terms,
): Promise<CompetitionSet> {
  const ids = set.map(({ id }) => id);
  const read = await catalog.readEntries(selectRows(catalog.database).select(REVISION).where("id", "in", ids));
  const entries = read
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((entry, k) => ({ ...entry, points: findPoints(set[k].tenths / 10) }));
  return { entries, minutes: sumTenths(set) / 10, lacks: describeFaults(set, terms) };
}

/** Picks accepted puzzles that nobody has seen, for a time budget. It changes nothing in the catalog. */
export async function competitionSet(catalog: Catalog, options: SetOptions = {}): Promise<CompetitionSet> {
  const request = readRequest(options);
  for (let stock = await loadStock(catalog, request); ; ) {
    const set = drawSet(stock, request, new Random("set", options.seed ?? 0));
    const damaged = await findDamaged(catalog, set);
    if (damaged.length === 0) return describeChoices(catalog, set, request);
    stock = stock.filter(({ id }) => !damaged.includes(id));
  }
}
