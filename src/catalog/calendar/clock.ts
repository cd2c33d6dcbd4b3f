import { dayAfter, type SiteClock, startOfDay, todayOf } from "../../core/days.ts";
import { InputError } from "../../core/errors.ts";
import { nearMisses } from "../../core/spelling.ts";
import { quoted } from "../../core/words.ts";
import { type Database, readAtOnce } from "../../store/database.ts";

// A site's time zone: reading its name, changing it, and keeping it in the catalog.

/** Offsets and abbreviations, which the platform takes too. An offset has no summer time, and its BST is Bangladesh's. */
const NOT_A_PLACE = /^((utc|gmt)? ?[+\u2212-] ?\d.*|(?!utc|gmt)[a-z]{3}|[a-z]{2}[sd]t)$/i;
/** Names that Node takes, though they are not IANA's and a player's browser may refuse them. */
const NOT_IANA = /^SystemV\//i;
const EXAMPLES = "America/Los_Angeles, Europe/Berlin or UTC";

function resolveTimeZone(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Checks the IANA name of a time zone. Throws `InputError`. */
export function readTimeZone(typed: string): string {
  const name = typed.trim();
  if (NOT_A_PLACE.test(name))
    throw new InputError(
      `${quoted(typed)} is an abbreviation or an offset, which does not say when summer time starts. Give the IANA name of a place, such as ${EXAMPLES}.`,
    );
  const resolved = NOT_IANA.test(name) ? undefined : resolveTimeZone(name);
  // The platform mends the case of a name, but it also turns Europe/Kyiv into an older spelling.
  if (resolved) return resolved.toLowerCase() === name.toLowerCase() ? resolved : name;
  const [zones, spelt] = [Intl.supportedValuesOf("timeZone"), name.replaceAll(" ", "_").toLowerCase()];
  const meant = zones.find((zone) => zone.toLowerCase().endsWith(`/${spelt}`)) ?? nearMisses(spelt, zones).at(0);
  throw new InputError(
    `${quoted(typed)} is not the IANA name of a time zone. ${meant ? `Did you mean ${meant}?` : `Use one such as ${EXAMPLES}.`}`,
  );
}

/**
 * The clock of a site that moves to another zone at `now`, given the days that have puzzles, in order. Going west, a
 * day that is public stays today until the new zone has finished it. Going east, a day ends sooner than players were
 * told, so it is noted as short.
 */
export function moveClock(clock: SiteClock, timeZone: string, days: readonly string[], now: Date): SiteClock {
  if (timeZone === clock.timeZone) return clock;
  const [before, after] = [todayOf(clock, now), todayOf({ timeZone }, now)];
  const reached = days.findLast((day) => day <= before && day > after);
  const endsSooner = (day: string): boolean =>
    startOfDay(dayAfter(day), timeZone) < startOfDay(dayAfter(day), clock.timeZone);
  // Zones are at most 26 hours apart, so a move touches three days at most.
  const touched = days.some((day) => day <= before) ? [0, 1, 2].map((k) => dayAfter(before, k)) : [];
  const cut = touched.filter((day) => day <= (reached ?? after) && endsSooner(day));
  const shortDays = [...new Set([...(clock.shortDays ?? []), ...cut])].sort();
  return { timeZone, ...(reached && { reached }), ...(shortDays.length > 0 && { shortDays }) };
}

/** It is read each time, so that a running server follows a change that another process makes. */
export function loadClock(database: Database): SiteClock {
  return JSON.parse(readAtOnce(database, database.selectFrom("catalog").select("clock"))[0].clock);
}

/** Moves a catalog from this clock to another time zone. */
export async function changeTimeZone(transaction: Database, clock: SiteClock, zone: string, now: Date): Promise<void> {
  const published = transaction.selectFrom("entry").select("day").where("status", "=", "published");
  const days = (await published.distinct().orderBy("day").execute()).flatMap(({ day }) => day ?? []);
  const moved = JSON.stringify(moveClock(clock, zone, days, now));
  await transaction.updateTable("catalog").set({ clock: moved }).execute();
}
