import type { Puzzle } from "../../core/contract/puzzle.ts";
import { attempt, InputError } from "../../core/errors.ts";
import { formatPuzzle, parsePuzzle, readPuzzles } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { removeSpoilers } from "../state/link.ts";
import { withoutFlags } from "./options-form.tsx";

export interface TextReading {
  /** Missing if there is a problem. */
  readonly puzzle?: Puzzle;
  readonly problem?: string;
  readonly notes: readonly string[];
}

/** The Studio has fields of its own for these. */
export function removeCredit({ name, author, ...rest }: Puzzle): Puzzle {
  return rest;
}

/** The rules in a notation that loses nothing: one laid out in rows if there is one, and JSON at worst. */
export function writeDraftText(puzzle: Puzzle): string {
  const bare = removeCredit(removeSpoilers(puzzle));
  const whole = familyNamed(puzzle.family).notation.formats.flatMap((format) => {
    const text = attempt(() => formatPuzzle(bare, format));
    const isWhole =
      typeof text === "string" && JSON.stringify(attempt(() => parsePuzzle(text))) === JSON.stringify(bare);
    return isWhole ? text : [];
  });
  return whole.find((text) => text.includes("\n")) ?? whole[0] ?? formatPuzzle(bare, "json");
}

export function readDraftText(text: string): TextReading {
  const [first, second] = readPuzzles(text);
  if (first instanceof InputError)
    return { problem: `${first.line ? `line ${first.line}: ` : ""}${withoutFlags(first.message)}`, notes: [] };
  const notes = [...first.notes.map(withoutFlags), ...(second ? ["only the first puzzle of the text is used"] : [])];
  return { puzzle: removeSpoilers(first.puzzle), notes };
}
