import type { Notation } from "../../../core/contract/family.ts";
import { readChoice, readInteger } from "../../../core/contract/options.ts";
import { InputError } from "../../../core/errors.ts";
import { readColor } from "../colors.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { puzzleFromDigits } from "./form.ts";
import { EXAMPLE } from "./letters.ts";
import { checkPresses, MAX_PRESSES, readSolution } from "./numbering.ts";
import { NOTATION_OPTIONS, type NotationSettings } from "./options.ts";
import { continues, FORMS, read, readLink, recognise, standsAlone } from "./passages.ts";

function fromJson({ tiles, goals, depth, solution }: Readonly<Record<string, unknown>>): MoraJaiPuzzle {
  const digits = (field: string, value: unknown, what: string): number[] => {
    if (!Array.isArray(value)) throw new InputError(`"${field}" must be a list of ${what}.`);
    return value.map(readColor);
  };
  return {
    ...puzzleFromDigits(
      digits("tiles", tiles, "9 colours, row by row"),
      digits("goals", goals, "4 colours, clockwise"),
    ),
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
