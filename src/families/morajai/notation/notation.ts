import { refuseDraftMark } from "../../../core/contract/draft.ts";
import type { Notation } from "../../../core/contract/family.ts";
import { readChoice, readInteger } from "../../../core/contract/options.ts";
import type { SourceSettings } from "../../../core/contract/settings.ts";
import { InputError } from "../../../core/errors.ts";
import { OPEN, readColor } from "../colors.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { openDifferences, read, recognise } from "./drafts.ts";
import { puzzleFromDigits } from "./form.ts";
import { EXAMPLE } from "./letters.ts";
import { checkPresses, MAX_PRESSES, readSolution } from "./numbering.ts";
import { NOTATION_OPTIONS, type NotationSettings } from "./options.ts";
import { continues, FORMS, readLink, standsAlone } from "./passages.ts";

function fromJson(
  { tiles, goals, depth, solution }: Readonly<Record<string, unknown>>,
  settings?: SourceSettings,
): MoraJaiPuzzle {
  const readList = (field: string, value: unknown, what: string, standIn: Color): number[] => {
    if (!Array.isArray(value)) throw new InputError(`"${field}" must be a list of ${what}.`);
    if (value.includes(OPEN) && !settings?.asDraft) throw refuseDraftMark(OPEN);
    return value.map((color) => readColor(color === OPEN ? standIn : color));
  };
  const readWith = (standIn: Color): MoraJaiPuzzle =>
    puzzleFromDigits(
      readList("tiles", tiles, "9 colours, row by row", standIn),
      readList("goals", goals, "4 colours, clockwise", standIn),
    );
  return {
    ...(settings?.asDraft ? openDifferences(readWith("red"), readWith("blue"), `${goals}` === OPEN) : readWith("red")),
    ...(solution === undefined ? {} : { solution: checkPresses(solution) }),
    ...(depth === undefined ? {} : { depth: readInteger('"depth"', depth, 0, MAX_PRESSES) }),
  };
}

export const notation: Notation<MoraJaiPuzzle, Presses> = {
  formats: FORMS.map(({ name }) => name),
  example: EXAMPLE,
  options: NOTATION_OPTIONS,
  named: GAME_BOXES,
  fields: ["tiles", "goals", "depth"],
  claims: ["depth"],
  fromJson,
  readLink,
  standsAlone,
  continues,
  recognise,
  read,
  format(puzzle: MoraJaiPuzzle, format: string, settings: NotationSettings, notes: string[]): string {
    const chosen = readChoice("the format of a Mora Jai box", format, notation.formats);
    return FORMS[notation.formats.indexOf(chosen)].format(puzzle, settings, notes);
  },
  readSolution,
};
