import type { Notation, Reading } from "../../../core/contract/family.ts";
import { readChoice, readInteger, type Settings } from "../../../core/contract/options.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { readColor } from "../colors.ts";
import { GAME_BOXES } from "../game-boxes.ts";
import type { MoraJaiPuzzle, Presses } from "../types.ts";
import { boxAndState } from "./box-and-state.ts";
import { codes, GOAL_ORDERS, names } from "./color-words.ts";
import { type Form, puzzleFromDigits } from "./form.ts";
import { letters } from "./letters.ts";
import { checkPresses, MAX_PRESSES, readSolution } from "./numbering.ts";

const FORMS = [letters, names, codes, boxAndState];
/** Words are tried before letters, since GY and OR are letters too. */
const READING_ORDER = [boxAndState, names, codes, letters];
const MAX_LINE_LENGTH = 400;

/** Consecutive lines in one form. */
interface Run {
  readonly form: Form;
  readonly line: number;
  readonly texts: string[];
}

/** A line without its list marker and a remark at its end. */
function stripDecoration(text: string): string {
  return text.replace(/^(\d+[.)]|[*•]) (?=\S{4})/, "").replace(/\s(#|\/\/) .*$/, "");
}

function findForm(text: string, current: Form | undefined, from: unknown): Form | undefined {
  const forms = from ? FORMS.filter(({ name }) => name === from) : READING_ORDER;
  if (current?.fits(text, true)) return current;
  const fitting = forms.filter((form) => form.fits(text, false));
  return fitting.includes(letters) && /^\W*(\S{3}|\S\W\S\W\S)\W*($|[/:])/.test(text) && !names.fits(text, false)
    ? letters
    : fitting[0];
}

function findRuns(passage: readonly Line[], from?: unknown): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  for (const { number, text: whole } of passage) {
    if (/^([\s,;"]*|[|:\s-]{7,}|(goals?|corners?):?)$/i.test(whole)) continue;
    const text = stripDecoration(whole);
    const form = text.length > MAX_LINE_LENGTH || text.startsWith("#") ? undefined : findForm(text, open?.form, from);
    if (!form) open = undefined;
    else if (open?.form === form) open.texts.push(text);
    else {
      open = { form, line: number, texts: [text] };
      runs.push(open);
    }
    if (open && (open.texts.length > 13 || open.form.isWhole(open.texts))) open = undefined;
  }
  return runs;
}

function rateCertainty({ form, texts }: Run): number {
  return form.certainty(texts);
}

function read(passage: readonly Line[], settings: Settings): Reading<MoraJaiPuzzle>[] {
  return findRuns(passage, settings.from)
    .filter((run) => rateCertainty(run) > 0)
    .map(({ form, line, texts }) => {
      const notes: string[] = [];
      return attempt(() => ({ line, puzzle: form.parse(texts, settings, notes), notes }), line);
    });
}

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
  example: letters.example,
  options: [
    {
      name: "goalOrder",
      kind: "choice",
      choices: GOAL_ORDERS,
      help: "the order of four goals written as names (default reading) or codes (default clockwise)",
    },
  ],
  named: GAME_BOXES,
  fields: ["tiles", "goals", "depth"],
  claims: ["depth"],
  fromJson,
  // A whole box has a colon, or a state's number, or at least ten codes. That passes over short lines at little cost.
  standsAlone: (text) =>
    (text.length >= 20 || /:|^\W*\d\w*\W+\d+\W*(\(\d+\)\W*)?$/.test(stripDecoration(text))) &&
    findRuns([{ number: 1, text }]).some((run) => rateCertainty(run) === 1 && run.form.isWhole(run.texts)),
  continues(passage: readonly Line[], next: Line): boolean {
    const run = findRuns(passage.slice(-16)).at(-1);
    return (
      run !== undefined &&
      !run.form.isWhole(run.texts) &&
      run.form.fits(next.text, true) &&
      run.form.awaits(run.texts, next.text)
    );
  },
  recognise: (passage) => findRuns(passage).reduce((most, run) => Math.max(most, rateCertainty(run)), 0),
  read,
  format(puzzle: MoraJaiPuzzle, format: string, settings: Settings, notes: string[]): string {
    const chosen = readChoice("the format of a Mora Jai box", format, notation.formats);
    return FORMS[notation.formats.indexOf(chosen)].format(puzzle, settings, notes);
  },
  readSolution,
};
