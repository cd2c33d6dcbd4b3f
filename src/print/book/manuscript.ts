import type { Passed } from "../../catalog/examine.ts";
import { MAX_STARS } from "../../core/contract/difficulty.ts";
import type { Technique } from "../../core/contract/print.ts";

// What a book says, before it is laid out.

export const MAX_BOOK_PUZZLES = 1000;

/** A verified puzzle, with its solution and grade. */
export type BookPuzzle = Pick<Passed, "puzzle" | "mode">;

export interface Chapter {
  /** Default: from its family and its stars. */
  readonly title?: string;
  readonly introduction?: string;
  /** Each of its generated puzzles needs this. */
  readonly technique?: Technique;
  /** Some of its puzzles were not generated for it. */
  readonly hasOwnPuzzles?: boolean;
  readonly perPage?: number;
  readonly puzzles: readonly BookPuzzle[];
}

/** The setter's own texts. In the longer ones, a blank line starts a paragraph. */
export interface FrontMatter {
  readonly title: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly publisher?: string;
  readonly year?: string;
  readonly isbn?: string;
  /** In place of the usual notice. */
  readonly copyright?: string;
  readonly introduction?: string;
  /** For the back cover. */
  readonly blurb?: string;
}

export interface Manuscript extends FrontMatter {
  readonly chapters: readonly Chapter[];
  /** The chapters were planned in a recipe, so each opens with a page of its own. */
  readonly hasOpeners: boolean;
  /** As `#rrggbb`. */
  readonly coverColor?: string;
  /** Replacements for the book's phrases. */
  readonly words?: ReadonlyMap<string, string>;
}

/** Puzzles that came with no plan. If they are in the order of their stars, each number of stars is a chapter. */
export function gatherPuzzles(front: FrontMatter, puzzles: readonly BookPuzzle[], isByStars: boolean): Manuscript {
  const stars = [...Array.from({ length: MAX_STARS }, (_, k) => k + 1), null];
  const groups = isByStars
    ? stars.map((count) => puzzles.filter(({ puzzle }) => puzzle.grade.stars === count))
    : [puzzles];
  const chapters = groups.flatMap((puzzles) => (puzzles.length > 0 ? { puzzles } : []));
  return { ...front, hasOpeners: false, chapters };
}

export function splitParagraphs(text = ""): string[] {
  return text.split(/\n\s*\n/).flatMap((paragraph) => paragraph.replace(/\s*\n\s*/g, " ").trim() || []);
}
