import type { PublicPuzzle } from "../../../catalog/public.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { dayAfter, WEEKDAYS } from "../../../core/days.ts";
import type { Site } from "../../../site/description.ts";
import { PLAYABLE } from "../../families/playable.ts";
import type { Kind, Store } from "../store.ts";
import { CLOCK, readToday } from "./clock.ts";
import { GAME_LOG, LEGACY_GAME } from "./game-log.ts";
import { identifyPuzzle } from "./identity.ts";
import type { LegacyResults, Lineup, Result, Win } from "./shapes.ts";
import { makeStamp, pickLater } from "./stamps.ts";

// A win belongs to a puzzle, and a day only lists its puzzles. So a daily counts however it was opened, and a puzzle
// that replaces it starts unsolved.

/** A daily's result, with its stars and its estimate in minutes where those are known. */
export type RatedResult = Result & Pick<Lineup["byFamily"][string], "stars" | "minutes">;

/** The first win stands. */
export const WIN: Kind<Win> = { name: "win", merge: (one, other) => (pickLater(one, other) === one ? other : one) };

export const LINEUP: Kind<Lineup> = {
  name: "lineup",
  isCache: true,
  merge: (one, other) => ({
    ...pickLater(one, other),
    everOffered: [...new Set([...one.everOffered, ...other.everOffered])].sort(),
  }),
};

export const LEGACY_RESULTS: Kind<LegacyResults> = { name: "results" };

export function recordWin(store: Store, puzzle: Puzzle, result: Result): void {
  const { id } = identifyPuzzle(puzzle);
  const [day, begunOn] = [readToday(store), store.read(GAME_LOG, id)?.begunOn];
  const eve = begunOn === dayAfter(day, -1) ? begunOn : undefined;
  if (!store.read(WIN, id)) store.write(WIN, id, { ...result, stamp: makeStamp(store), day, eve });
}

export function recordLineup(store: Store, day: string, dailies: readonly PublicPuzzle[]): void {
  const byFamily = Object.fromEntries(
    dailies.map(({ family, puzzle, stars, minutes }) => [family, { ...identifyPuzzle(puzzle), stars, minutes }]),
  );
  const before = store.read(LINEUP, day);
  if (JSON.stringify(byFamily) === JSON.stringify(before?.byFamily)) return;
  const everOffered = Object.values(byFamily).map(({ id }) => id);
  store.write(LINEUP, day, { stamp: makeStamp(store, before?.stamp), byFamily, everOffered });
}

/**
 * The families that have a puzzle on a day. A day that this browser has not loaded is taken to have those that it has
 * seen in the site's last week, or else all.
 */
export function listOffered(store: Store, site: Site, day: string): string[] {
  const lineup = store.read(LINEUP, day);
  if (lineup) return Object.keys(lineup.byFamily);
  const seen = site.days
    .slice(-WEEKDAYS.length)
    .flatMap((date) => Object.keys(store.read(LINEUP, date)?.byFamily ?? {}));
  return Object.keys(PLAYABLE).filter((family) => seen.length === 0 || seen.includes(family));
}

/** The days that may have results, in order. */
export function listPlayedDays(store: Store): string[] {
  return [...new Set([...store.listIds(LINEUP), ...store.listIds(LEGACY_RESULTS)])].sort();
}

/** The results of a day's puzzles, by family. */
export function readResults(store: Store, day: string): Readonly<Record<string, RatedResult>> {
  const [lineup, legacy = {}] = [store.read(LINEUP, day), store.read(LEGACY_RESULTS, day)];
  if (!lineup) return legacy;
  return Object.fromEntries(
    Object.entries(lineup.byFamily).flatMap(([family, { id, legacyId, stars, minutes }]) => {
      // A result of version 0.2 names no puzzle. It is this one's only if that version had opened this one.
      const result = (legacy[family] && store.read(LEGACY_GAME, legacyId) && legacy[family]) || store.read(WIN, id);
      return result ? [[family, { ...result, stars, minutes }]] : [];
    }),
  );
}

export function areResultsDamaged(store: Store, day: string): boolean {
  const ids = store.read(LINEUP, day)?.everOffered ?? [];
  return store.wasDamaged(LEGACY_RESULTS, day) || ids.some((id) => store.wasDamaged(WIN, id) && !store.read(WIN, id));
}

function listWinDays(store: Store, id: string): string[] {
  const win = store.read(WIN, id);
  return win ? [win.day, win.eve ?? win.day] : [];
}

/** The days on which a puzzle was won while the day's own puzzles could not be loaded. */
export function listUncheckedDays(store: Store): string[] {
  const days = new Set(store.listIds(WIN).flatMap((id) => listWinDays(store, id)));
  return [...days].filter((day) => !store.read(LINEUP, day)).sort();
}

function isWonOnItsDay(store: Store, day: string): boolean {
  return (
    Object.values(store.read(LEGACY_RESULTS, day) ?? {}).some(({ onTheDay }) => onTheDay) ||
    (store.read(LINEUP, day)?.everOffered ?? []).some((id) => listWinDays(store, id).includes(day))
  );
}

/**
 * The streak that ends on `last`, and the missed day before it. A day that has not ended is not missed, and nor is one
 * that a change of the site's time zone cut short.
 */
function traceStreak(store: Store, last: string): { days: number; missed: string } {
  const [today, shortDays = []] = [readToday(store), store.read(CLOCK)?.shortDays];
  for (let [day, days] = [last, 0]; ; day = dayAfter(day, -1)) {
    if (isWonOnItsDay(store, day)) days++;
    else if (day < today && !shortDays.includes(day)) return { days, missed: day };
  }
}

/** The days in a row with a daily won on its own day. Tomorrow's may be won, if the site has since moved west. */
export function countStreak(store: Store): number {
  return traceStreak(store, dayAfter(readToday(store))).days;
}

export function countLongestStreak(store: Store): number {
  let [longest, untraced] = [0, dayAfter(readToday(store))];
  for (const day of listPlayedDays(store).reverse()) {
    if (day > untraced) continue;
    const { days, missed } = traceStreak(store, day);
    [longest, untraced] = [Math.max(longest, days), missed];
  }
  return longest;
}
