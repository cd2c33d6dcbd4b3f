import { dayAfter, formatDay } from "../../core/days.ts";
import { counted } from "../../core/words.ts";
import { familyNamed } from "../../registry.ts";
import type { Site } from "../../site/site.ts";
import { makeAddress } from "./site.ts";
import { keep, recall } from "./storage.ts";

export interface Result {
  readonly seconds: number;
  readonly hints: number;
  readonly score?: string;
}

/** By family. Only a win on the day itself counts towards a streak. */
export type DayResults = Readonly<Record<string, Result & { readonly onTheDay: boolean }>>;

export function resultsOn(day: string): DayResults {
  return recall<DayResults>(`results ${day}`).value ?? {};
}

export function areResultsDamaged(day: string): boolean {
  return recall(`results ${day}`).isDamaged === true;
}

/** The first win stands. */
export function recordWin(day: string, family: string, result: Result): void {
  keep(`results ${day}`, { [family]: { ...result, onTheDay: day === formatDay() }, ...resultsOn(day) });
}

/** The days in a row with a win, up to today, or up to yesterday while today is open. */
export function streak(): number {
  const isWon = (day: string): boolean => Object.values(resultsOn(day)).some(({ onTheDay }) => onTheDay);
  let days = 0;
  for (let day = dayAfter(formatDay(), isWon(formatDay()) ? 0 : -1); isWon(day); day = dayAfter(day, -1)) days++;
  return days;
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function describeResult({ seconds, hints, score }: Result): string {
  return [clock(seconds), score, hints > 0 ? counted(hints, "hint") : "no hints"].filter(Boolean).join(", ");
}

/** Times and counts only, so that it spoils nothing. */
export function shareText(site: Site, day: string): string {
  const lines = Object.entries(resultsOn(day)).map(
    ([family, result]) => `✓ ${familyNamed(family).title}: ${describeResult(result)}`,
  );
  return [
    `${site.title} ${day}`,
    ...lines,
    ...(streak() > 1 ? [`Streak: ${streak()} days`] : []),
    makeAddress(site, `#/day/${day}`),
  ].join("\n");
}
