import { InputError } from "../../../core/errors.ts";
import { counted } from "../../../core/words.ts";
import { makePuzzle, pack } from "../rules.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import type { NotationSettings } from "./options.ts";

/** One way to write a box. A run is a series of lines, each of which `fits`. */
export interface Form {
  readonly name: string;
  /** Whether a line is part of a box in this form, perhaps with a slip, rather than a title or a remark. */
  fits(text: string, insideBox: boolean): boolean;
  /** Whether a line is a whole box, whatever is around it. */
  isWhole(text: string): boolean;
  /** Whether a run goes on with `next` after a blank line. */
  awaits(texts: readonly string[], next: string): boolean;
  /** How many lines each box of a run has. */
  measureBoxes(texts: readonly string[]): number[];
  /** How sure it is that some lines are meant as a box, from 0 to 1. */
  rateCertainty(texts: readonly string[]): number;
  parse(texts: readonly string[], settings: NotationSettings, notes: string[]): MoraJaiPuzzle;
  format(puzzle: MoraJaiPuzzle, settings: NotationSettings, notes: string[]): string;
}

/** The certainty of lines that are too few for a box and yet no prose. They are refused rather than passed over. */
export const FRAGMENT = 0.05;

/** A heading or a label for the goals. */
export const GOAL_LABEL = /^\W*(goal|corner|target)s?\b/i;

/** Nine tiles, and either four goals in clockwise order or one for all four corners. */
export function puzzleFromDigits(tiles: readonly number[], goals: readonly number[]): MoraJaiPuzzle {
  if (tiles.length !== 9)
    throw new InputError(`the box has ${counted(tiles.length, "tile")}. It needs 9, in 3 rows of 3.`);
  if (goals.length !== 1 && goals.length !== 4) {
    throw new InputError(`the box has ${counted(goals.length, "goal")}. Give 4, or 1 for all four corners.`);
  }
  return makePuzzle(Number(goals.join("").repeat(4 / goals.length)), pack(tiles));
}
