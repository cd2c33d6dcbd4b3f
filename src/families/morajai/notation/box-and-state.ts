import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { CODES } from "../colors.ts";
import { boxId, decodeGoals, encodeGoals, encodeState, makePuzzle } from "../rules.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import type { Form } from "./form.ts";
import { MAX_COLORS } from "./layout.ts";

/** A box's id, perhaps with its goals' codes; a state's number; and perhaps its depth, in brackets. */
const LINE = /^(\d+)((?:_C_[A-Z]{2})*) (\d+)(?: ?\((\d{1,4})\))?$/;

/** The certainty of two short numbers, which may as well be a date or the size of a board. */
export const SHORT_NUMBERS = 0.1;

function matchParts(text: string): RegExpExecArray | null {
  if (!/^[\s,;"]*\d/.test(text)) return null;
  return LINE.exec(
    text
      .replace(/[\s,;"]+/g, " ")
      .trim()
      .toUpperCase(),
  );
}

function parse([{ text }]: readonly Line[]): MoraJaiPuzzle {
  const [, id, written, state, depth] = matchParts(text) ?? [];
  if (id.length > 4)
    throw new InputError(`a box's id has at most 4 digits, not ${id.length}. Write the box, then the state.`);
  if (state.length > 9) throw new InputError(`a state has at most 9 digits, one for each tile, not ${state.length}.`);
  const expected = decodeGoals(Number(id))
    .map((goal) => `_C_${CODES[goal]}`)
    .join("");
  if (written && written !== expected) {
    throw new InputError(`box ${id} has the goals ${expected}, not ${written.slice(0, 40)}. Mend the id or the codes.`);
  }
  return { ...makePuzzle(Number(id), Number(state)), ...(depth ? { depth: Number(depth) } : {}) };
}

export const boxAndState: Form = {
  name: "state",
  fits: (text) => matchParts(text) !== null,
  countColors: () => MAX_COLORS,
  rateCertainty: ([{ text }]) => (/_|\d{5}/.test(text) ? 1 : SHORT_NUMBERS),
  parse,
  format: ({ tiles, goals }) => `${boxId(encodeGoals(goals))} ${String(encodeState(tiles)).padStart(9, "0")}`,
};
