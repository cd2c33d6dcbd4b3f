import { isPublic } from "../../catalog/entry.ts";
import type { Entry } from "../../catalog/shapes.ts";
import { type SiteClock, todayOf } from "../../core/days.ts";
import { writeCredit } from "../../core/words.ts";
import { builtInFamilies, families, findFamily } from "../../registry.ts";
import { describeDifficulty } from "../parts/controls.tsx";

type Choices = readonly (readonly [string, string])[];

export const FAMILY_CHOICES: Choices = [["", "Any"], ...families.map(({ name, title }) => [name, title] as const)];
export const PLAYABLE_CHOICES: Choices = [
  ["", "All"],
  ...builtInFamilies.map(({ name, title }) => [name, title] as const),
];
export const STAR_CHOICES: Choices = [
  ["", "Any"],
  ["fair", "Any that is fair"],
  ...["1", "2", "3", "4", "5", "1-2", "1-3", "2-4", "3-5", "4-5"].map(
    (stars) => [stars, stars.replace("-", " to ")] as const,
  ),
];

export function nameEntry({ family, puzzle }: Entry): string {
  return [findFamily(family)?.title ?? family, writeCredit(puzzle)].filter(Boolean).join(": ");
}

/** An entry in a list of choices. */
export function describeChoice(entry: Entry): string {
  return `${nameEntry(entry)} (${describeDifficulty(entry)}, ${entry.mode}, ${entry.id})`;
}

export function describeStatus(entry: Entry, clock: SiteClock): string {
  const { status, day, book } = entry;
  if (status === "published") return isPublic(entry, todayOf(clock)) ? `public since ${day}` : `scheduled for ${day}`;
  return book ? `${status} for ${book}` : status;
}
