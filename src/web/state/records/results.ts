import type { PublicPuzzle } from "../../../catalog/public.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { dayAfter, formatDay } from "../../../core/days.ts";
import type { Kind, Store } from "../store.ts";
import { GAME_LOG, LEGACY_GAME } from "./game-log.ts";
import { identifyPuzzle } from "./identity.ts";
import type { LegacyResults, Lineup, Result, Win } from "./shapes.ts";
import { makeStamp, pickLater } from "./stamps.ts";

// A win belongs to a puzzle, and a day only lists its puzzles. So a daily counts however it was opened, and a puzzle
// that replaces it starts unsolved.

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
  const [day, begunOn] = [formatDay(), store.read(GAME_LOG, id)?.begunOn];
  const eve = begunOn === dayAfter(day, -1) ? begunOn : undefined;
  if (!store.read(WIN, id)) store.write(WIN, id, { ...result, stamp: makeStamp(store), day, eve });
}

export function recordLineup(store: Store, day: string, dailies: readonly PublicPuzzle[]): void {
  const byFamily = Object.fromEntries(dailies.map(({ family, puzzle }) => [family, identifyPuzzle(puzzle)]));
  const before = store.read(LINEUP, day);
  if (JSON.stringify(byFamily) === JSON.stringify(before?.byFamily)) return;
  const everOffered = Object.values(byFamily).map(({ id }) => id);
  store.write(LINEUP, day, { stamp: makeStamp(store, before?.stamp), byFamily, everOffered });
}

/** The results of a day's puzzles, by family. */
export function readResults(store: Store, day: string): Readonly<Record<string, Result>> {
  const [lineup, legacy = {}] = [store.read(LINEUP, day), store.read(LEGACY_RESULTS, day)];
  if (!lineup) return legacy;
  return Object.fromEntries(
    Object.entries(lineup.byFamily).flatMap(([family, { id, legacyId }]) => {
      // A result of version 0.2 names no puzzle. It is this one's only if that version had opened this one.
      const result = (legacy[family] && store.read(LEGACY_GAME, legacyId) && legacy[family]) || store.read(WIN, id);
      return result ? [[family, result]] : [];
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

/** The days in a row with a daily won on its own day, up to today, or up to yesterday while today is unsolved. */
export function countStreak(store: Store): number {
  const isWon = (day: string): boolean =>
    Object.values(store.read(LEGACY_RESULTS, day) ?? {}).some(({ onTheDay }) => onTheDay) ||
    (store.read(LINEUP, day)?.everOffered ?? []).some((id) => listWinDays(store, id).includes(day));
  let days = 0;
  for (let day = dayAfter(formatDay(), isWon(formatDay()) ? 0 : -1); isWon(day); day = dayAfter(day, -1)) days++;
  return days;
}
