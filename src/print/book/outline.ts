import { MAX_STARS } from "../../core/contract/difficulty.ts";
import type { WholeFamily } from "../../core/contract/family.ts";
import { familyNamed } from "../../registry.ts";
import type { BookPuzzle, Chapter, Manuscript } from "./manuscript.ts";
import type { Wording } from "./wording.ts";

// The manuscript with its puzzles numbered and its chapters named.

export interface Entry extends BookPuzzle {
  /** From 1, through the whole book. */
  readonly number: number;
  readonly family: WholeFamily;
}

export interface Section extends Chapter {
  readonly number: number;
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The stars of its puzzles, drawn, if all have the same. */
  readonly stars?: string;
}

const STAR_NAMES = ["Gentle", "Moderate", "Tricky", "Tough", "Fiendish"];

export function drawStars(stars: number | null, { say }: Wording): string {
  return stars === null ? say("Trial and error") : "★".repeat(stars) + "☆".repeat(MAX_STARS - stars);
}

/** The value that all the items have, if they agree. */
export function findCommon<Item, Value>(items: readonly Item[], read: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}

export function listFamilies(entries: readonly Entry[]): WholeFamily[] {
  return [...new Set(entries.map(({ family }) => family))];
}

export function describeSpan(first: number | string, last: number | string): string {
  return first === last ? `${first}` : `${first}–${last}`;
}

/** "Puzzles 1–25". */
export function describeNumbers(entries: readonly Entry[], { say }: Wording): string {
  const span = describeSpan(entries[0].number, entries[entries.length - 1].number);
  return say(entries.length > 1 ? "Puzzles {1}" : "Puzzle {1}", span);
}

/** Minutes and seconds, to the nearest five seconds: "4:35". */
export function describeTime(minutes: number): string {
  const seconds = 5 * Math.max(1, Math.round(minutes * 12));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function listSections({ chapters }: Manuscript, wording: Wording): Section[] {
  const { say } = wording;
  const isMixed = new Set(chapters.flatMap(({ puzzles }) => puzzles.map(({ puzzle }) => puzzle.family))).size > 1;
  let count = 0;
  return chapters.map((chapter, k) => {
    const entries = chapter.puzzles.map((one) => ({ ...one, number: ++count, family: familyNamed(one.puzzle.family) }));
    const stars = findCommon(entries, ({ puzzle }) => puzzle.grade.stars);
    const family = findCommon(entries, ({ family }) => family.title);
    const name = (): string => {
      const words = say(stars === undefined ? "Puzzles" : stars === null ? "Trial and error" : STAR_NAMES[stars - 1]);
      return isMixed && family ? `${say(family)}: ${words}` : words;
    };
    const drawn = stars ? drawStars(stars, wording) : undefined;
    return { ...chapter, number: k + 1, title: chapter.title ?? name(), entries, stars: drawn };
  });
}
