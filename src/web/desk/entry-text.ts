import { isPublic } from "../../catalog/entry.ts";
import type { Entry } from "../../catalog/shapes.ts";
import { formatDay } from "../../core/days.ts";
import { families, findFamily } from "../../registry.ts";
import { writeCredit } from "../parts/preview.tsx";

export const FAMILY_CHOICES: readonly (readonly [string, string])[] = [
  ["", "Any"],
  ...families.map(({ name, title }) => [name, title] as const),
];

export function nameEntry({ family, puzzle }: Entry): string {
  return [findFamily(family)?.title ?? family, writeCredit(puzzle)].filter(Boolean).join(": ");
}

export function describeStatus(entry: Entry): string {
  const { status, day, book } = entry;
  if (status === "published") return isPublic(entry, formatDay()) ? `public since ${day}` : `scheduled for ${day}`;
  return book ? `${status} for ${book}` : status;
}
