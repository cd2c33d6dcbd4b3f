import type { Assumptions, Reading } from "../../../core/contract/family.ts";
import type { Size } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { quoted } from "../../../core/words.ts";
import { PROTOSET_SIDE } from "../classics.ts";
import { BLANK, WILD } from "../geometry.ts";
import { makePuzzle } from "../rules.ts";
import type { Side, WangPuzzle } from "../types.ts";
import { checkPuzzle } from "./check.ts";
import { numberColors } from "./color-names.ts";
import type { NotationSettings } from "./options.ts";
import { findHeadingOrder, inCompassOrder, readOrder } from "./side-order.ts";

// A list gives tiles and no rules. Each rule comes from an option, or else is the one that its format usually has.

export const NO_FRAME = "none";

/** The rules of a list, as they are typed after `--sides`, `--frame` and `--rotations`. */
export type ListRules = { readonly sides: string; readonly frame: string; readonly rotations: boolean };

export interface TileList {
  readonly line: number;
  /** Each tile's colours, named and ordered as in the text. */
  readonly tiles: readonly (readonly string[])[];
  /** The board that the tiles cover, each once. A protoset has none. */
  readonly board?: Size;
  /** The order of sides that a heading names. */
  readonly order: string | undefined;
  readonly notes: readonly string[];
}

/** The order that headings name. `--sides` overrides them, even where they disagree. */
export function findStatedOrder(headings: readonly Line[], settings: NotationSettings): string | undefined {
  return settings.sides === undefined ? findHeadingOrder(headings) : undefined;
}

function readStatedRules({ sides, frame, rotations }: NotationSettings): Partial<ListRules> {
  if (rotations !== undefined && typeof rotations !== "boolean")
    throw new InputError(`‹rotations› must be true or false, not ${quoted(rotations)}.`);
  return {
    ...(sides === undefined ? {} : { sides: readOrder(String(sides)) }),
    ...(frame === undefined
      ? {}
      : {
          frame: String(frame)
            .trim()
            .replace(/^none$/i, NO_FRAME),
        }),
    ...(rotations === undefined ? {} : { rotations }),
  };
}

/** The list's own spelling of the frame's colour. */
function findFrameName(typed: string, names: readonly string[]): string {
  const name = names.includes(typed) ? typed : names.find((other) => other.toLowerCase() === typed.toLowerCase());
  if (name !== undefined) return name;
  if (/^\d{1,15}$/.test(typed)) return String(Number(typed));
  throw new InputError(`‹frame› is ${quoted(typed)}, and no tile has that colour. Name one of theirs, or ${NO_FRAME}.`);
}

/** The puzzle of a list, with the rules that had to be assumed. */
export function makeListReading(list: TileList, usual: ListRules, settings: NotationSettings): Reading<WangPuzzle> {
  const stated = { ...(list.order ? { sides: list.order } : {}), ...readStatedRules(settings) };
  const { sides, frame, rotations } = { ...usual, ...stated };
  const notes = [...list.notes];
  const names = list.tiles.flat().filter((name) => name !== WILD && name !== BLANK);
  const frameName = frame === NO_FRAME ? undefined : findFrameName(frame, names);
  const { numbers, mates } = numberColors(frameName === undefined ? names : [...names, frameName], notes);
  const puzzle = makePuzzle({
    ...(list.board ?? { width: PROTOSET_SIDE, height: PROTOSET_SIDE }),
    ...(rotations ? { rotations } : {}),
    ...(frameName === undefined ? {} : { frame: numbers.get(frameName) }),
    pieces: list.tiles.map((tile) => ({
      sides: inCompassOrder(tile, sides).map((name) => numbers.get(name) ?? (name as Side)),
      ...(list.board ? { count: 1 } : {}),
    })),
    ...(mates.length > 0 ? { mates } : {}),
  });
  checkPuzzle(puzzle, settings.asDraft);
  const assumed: Assumptions = {
    rules: Object.fromEntries(Object.entries(usual).filter(([rule]) => !(rule in stated))),
    names: Object.fromEntries(Array.from(numbers, ([name, number]) => [number, name])),
  };
  return { line: list.line, puzzle, notes, assumed };
}

/** Applies `--frame` and `--rotations` to a puzzle that is no list, whose colours are numbers and whose sides are fixed. */
export function overrideRules(puzzle: WangPuzzle, settings: NotationSettings): WangPuzzle {
  const stated = readStatedRules(settings);
  if (stated.sides !== undefined)
    throw new InputError("‹sides› is for a plain list of tiles, and this puzzle names its own sides. Leave it out.");
  const { frame = String(puzzle.frame ?? NO_FRAME), rotations = puzzle.rotations === true } = stated;
  if (frame === String(puzzle.frame ?? NO_FRAME) && rotations === (puzzle.rotations === true)) return puzzle;
  const { solution, grade, seed, frame: _frame, rotations: _rotations, ...rest } = puzzle;
  const border = frame === NO_FRAME ? {} : { frame: Number(findFrameName(frame, [])) };
  return checkPuzzle({ ...rest, ...(rotations ? { rotations } : {}), ...border }, settings.asDraft);
}
