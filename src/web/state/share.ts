import { dayAfter, longDate, todayOf } from "../../core/days.ts";
import { counted } from "../../core/words.ts";
import { findDayPage, type Site } from "../../site/description.ts";
import { EMBLEMS } from "../families/emblems.tsx";
import { PLAYABLE } from "../families/playable.ts";
import { countStreak, listOffered, type RatedResult, readResults } from "./records/results.ts";
import type { Result } from "./records/shapes.ts";
import { makeAddress } from "./site.ts";
import type { Store } from "./store.ts";

const NO_MEDAL = "▫️";

/** Such as 4:07, or 1:04:07 from an hour on. */
export function formatClock(seconds: number): string {
  const pad = (count: number): string => `${count % 60}`.padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}

export function describeResult({ seconds, hints, score }: Result): string {
  return [formatClock(seconds), score, hints > 0 ? counted(hints, "hint") : "no hints"].filter(Boolean).join(", ");
}

/** Whether a result earns each medal: for solving, for doing so without hints, and for also beating the estimate. */
export function awardMedals({ seconds, hints, minutes }: RatedResult): [boolean, boolean, boolean] {
  return [true, hints === 0, hints === 0 && minutes !== undefined && seconds <= Math.round(60 * minutes)];
}

/** A day's results to share: a square of medals with a row for each puzzle, and the times. It tells nothing of a board. */
export function writeShareText(store: Store, site: Site, day: string): string {
  const results = readResults(store, day);
  const rows = listOffered(store, site, day).map((family) => {
    const result = results[family];
    const medals = result ? awardMedals(result) : [false, false, false];
    const row = medals.map((isEarned) => (isEarned ? EMBLEMS[family].emoji : NO_MEDAL)).join("");
    return [row, PLAYABLE[family].title, ...(result ? [formatClock(result.seconds)] : [])].join(" ");
  });
  // The streak of today says nothing about a day from the archive.
  const streak = dayAfter(day) >= todayOf(site) ? countStreak(store) : 0;
  return [
    `${site.title}, ${longDate(day, { dateStyle: "medium" })}`,
    ...rows,
    ...(streak > 1 ? [`🔥 ${streak} days`] : []),
    findDayPage(site, day) ?? makeAddress(site, `#/day/${day}`),
  ].join("\n");
}
