import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/description.ts";
import { countStreak, readResults } from "./records/results.ts";
import type { Result } from "./records/shapes.ts";
import { makeAddress } from "./site.ts";
import type { Store } from "./store.ts";

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function describeResult({ seconds, hints, score }: Result): string {
  return [formatClock(seconds), score, hints > 0 ? counted(hints, "hint") : "no hints"].filter(Boolean).join(", ");
}

/** A day's results to share. They are times and counts only, so they spoil nothing. */
export function writeShareText(store: Store, site: Site, day: string): string {
  const lines = Object.entries(readResults(store, day)).map(
    ([family, result]) => `✓ ${familyNamed(family).title}: ${describeResult(result)}`,
  );
  const streak = countStreak(store);
  return [
    `${site.title} ${day}`,
    ...lines,
    ...(streak > 1 ? [`Streak: ${streak} days`] : []),
    makeAddress(site, `#/day/${day}`),
  ].join("\n");
}
