import type { GivenSettings, OptionSpec } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { cleanLine } from "../../../core/reading/text.ts";
import { grouped, quoted } from "../../../core/words.ts";
import type { Presses } from "../types.ts";

export const NUMBERING_OPTIONS = [
  { name: "numpad", kind: "flag", help: "number the tiles as on a keypad, where 7 is the top left" },
] as const satisfies readonly OptionSpec[];

export type NumberingSettings = GivenSettings<typeof NUMBERING_OPTIONS>;

export const MAX_PRESSES = 10_000;

/** A tile's number as the user sees it. A keypad has the rows upside down, so this also converts back. */
export function shownNumber(tile: number, { numpad }: NumberingSettings): number {
  return numpad ? tile + 6 - 6 * Math.floor((tile - 1) / 3) : tile;
}

export function checkPresses(presses: unknown): Presses {
  if (!Array.isArray(presses)) throw new InputError(`a solution is a list of tile numbers, not ${quoted(presses)}.`);
  if (presses.length > MAX_PRESSES)
    throw new InputError(`the solution is past the limit of ${grouped(MAX_PRESSES)} presses.`);
  const stray = presses.findIndex((tile) => !Number.isInteger(tile) || tile < 1 || tile > 9);
  if (stray < 0) return presses;
  throw new InputError(`press ${stray + 1} of the solution is ${quoted(presses[stray])}. Tiles are numbered 1 to 9.`);
}

/** Reads `146848444`, `1 4 6`, `1, 4, 6`, `1-4-6` or `[1,4,6]`. */
export function readSolution(text: string, settings: NumberingSettings): Presses {
  const marks = [...cleanLine(text).replace(/[\s,;.[\]()>→-]/g, "")];
  return checkPresses(marks.map((mark) => (/\d/.test(mark) ? Number(mark) : mark))).map((tile) =>
    shownNumber(tile, settings),
  );
}
