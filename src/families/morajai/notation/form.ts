import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { counted } from "../../../core/words.ts";
import { makePuzzle, pack } from "../rules.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import type { NotationSettings } from "./options.ts";

/** One way to write a box. */
export interface Form {
  readonly name: string;
  /** Whether a line is meant as part of a box in this form, however mistyped. */
  fits(text: string): boolean;
  /** How many tiles and goals a line gives. */
  countColors(text: string): number;
  /** How sure it is that some lines are meant as a box, from 0 to 1. */
  rateCertainty(lines: readonly Line[]): number;
  /** The strict parser. It reads all of the lines as one box, or throws `InputError`. */
  parse(lines: readonly Line[], settings: NotationSettings, notes: string[]): MoraJaiPuzzle;
  format(puzzle: MoraJaiPuzzle, settings: NotationSettings, notes: string[]): string;
}

/** The certainty of lines that are too few for a box and yet no prose. They are refused rather than passed over. */
export const FRAGMENT = 0.05;

/** Nine tiles, and either four goals in clockwise order or one for all four corners. */
export function puzzleFromDigits(tiles: readonly number[], goals: readonly number[]): MoraJaiPuzzle {
  if (tiles.length !== 9)
    throw new InputError(`the box has ${counted(tiles.length, "tile")}. It needs 9, in 3 rows of 3.`);
  if (goals.length !== 1 && goals.length !== 4) {
    throw new InputError(`the box has ${counted(goals.length, "goal")}. Give 4, or 1 for all four corners.`);
  }
  return makePuzzle(Number(goals.join("").repeat(4 / goals.length)), pack(tiles));
}
