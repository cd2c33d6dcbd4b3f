import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { moveClock } from "../catalog/calendar/clock.ts";
import { hasTakenOff, holdsAny } from "../catalog/calendar/published.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { type PublicPuzzle, PublicView } from "../catalog/public.ts";
import { isDay, readDay, type SiteClock, todayOf } from "../core/days.ts";
import { InputError } from "../core/errors.ts";
import { counted } from "../core/words.ts";
import { readSiteNames, type Site, type SiteOptions } from "./description.ts";

// Works out the next edition of a static site from its last one and its catalog.

/** All that a static site holds besides the app. */
export interface Edition extends Pick<Site, "title" | "address" | "workshop" | "pagesThrough">, SiteClock {
  /** The identity of the catalog that the site belongs to. */
  readonly catalog: string;
  /** Each day's puzzles, in the order of the days. */
  readonly days: ReadonlyMap<string, readonly PublicPuzzle[]>;
}

/** A file of the site as JSON, or nothing if it is missing or damaged, since the catalog can write it again. */
function readJson(...path: string[]): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(join(...path), "utf8")) };
  } catch {
    return {};
  }
}

function readEdition(folder: string): Partial<Edition> & Pick<Edition, "days"> {
  const daily = join(folder, "api", "daily");
  const days = new Map<string, readonly PublicPuzzle[]>();
  for (const day of existsSync(daily) ? readdirSync(daily).filter(isDay).sort() : []) {
    const { puzzles } = readJson(daily, day);
    if (Array.isArray(puzzles)) days.set(day, puzzles);
  }
  return { ...readJson(folder, "api", "site"), days };
}

/** A site goes by the zone of its last edition until it is published again, so for its players the change is now. */
function planClock(catalog: Catalog, earlier: ReturnType<typeof readEdition>): SiteClock {
  const { timeZone = "UTC", reached, shortDays, days } = earlier;
  const own = catalog.siteClock;
  const moved = moveClock({ timeZone, reached, shortDays }, own.timeZone, [...days.keys()], catalog.now);
  const allShort = [...new Set([...(own.shortDays ?? []), ...(moved.shortDays ?? [])])].sort();
  return {
    timeZone: own.timeZone,
    reached: [own.reached, moved.reached].filter(Boolean).sort().at(-1),
    shortDays: allShort.length > 0 ? allShort : undefined,
  };
}

export function listIds({ days }: Pick<Edition, "days">): string[] {
  return [...days.values()].flatMap((puzzles) => puzzles.map(({ id }) => id));
}

/**
 * A site loses a puzzle only when its own catalog has taken it off its day or put another there, or when `through`
 * takes back a day that has not come. Throws `InputError` for another catalog, or if a past day would go.
 */
export async function planEdition(
  catalog: Catalog,
  folder: string,
  options: SiteOptions & { readonly through?: string },
): Promise<{ edition: Edition; through: string; notes: string[] }> {
  const [earlier, identity, { database }] = [readEdition(folder), await catalog.identity(), catalog];
  const clock = planClock(catalog, earlier);
  const today = todayOf(clock, catalog.now);
  const dates = [...earlier.days.keys()];
  // A catalog that was restored from an export without an identity is known by its puzzles.
  const isOwner =
    earlier.catalog === identity ||
    (dates.length > 0 ? await holdsAny(database, listIds(earlier)) : earlier.catalog === undefined);
  if (!isOwner)
    throw new InputError(`${folder} was published from another catalog. Name that with ‹db›, or name a new folder.`);
  const through = readDay("‹through›", options.through ?? [today, ...dates].sort().at(-1) ?? today, today);
  const cut = dates.find((day) => day > through && day <= today);
  if (cut)
    throw new InputError(
      `‹through› ${through} would remove ${cut} from ${folder}, though players have seen it. To take a puzzle down, retract it.`,
    );
  const view = new PublicView(catalog, through);
  const days = new Map<string, readonly PublicPuzzle[]>();
  const unknown: string[] = [];
  for (const day of [...new Set([...dates, ...(await view.days())])].filter((one) => one <= through).sort()) {
    const puzzles = await view.on(day);
    for (const old of earlier.days.get(day) ?? []) {
      if (puzzles.some(({ family }) => family === old.family) || (await hasTakenOff(database, old.id, day))) continue;
      puzzles.push(old);
      unknown.push(day);
    }
    if (puzzles.length > 0) days.set(day, puzzles);
  }
  const lost = dates.filter((day) => !days.has(day));
  const notes = [
    lost.length > 0 && `Removed ${counted(lost.length, "day")}, from ${lost[0]} on.`,
    unknown.length > 0 &&
      `Kept ${counted(unknown.length, "puzzle")} that the site has and the catalog cannot give, from ${unknown[0]} on. To drop a day's, delete its file in ${join(folder, "api", "daily")} and publish again.`,
  ].filter((text) => text !== false);
  const names = readSiteNames({ ...earlier, ...options });
  const pagesThrough = names.address && [...days.keys()].findLast((day) => day <= today);
  return { edition: { ...names, ...clock, pagesThrough, catalog: identity, days }, through, notes };
}
