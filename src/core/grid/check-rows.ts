import { nameCell } from "../../core/words.ts";
import { InputError, LimitError } from "../errors.ts";
import { counted, quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { MAX_SIDE, type Rows } from "./rows.ts";

/**
 * The rows that some typed fields stand for. Throws `InputError`, at the line that `lineOf` gives for the faulty row.
 */
export function checkRows(
  fields: readonly (readonly string[])[],
  alphabet: Alphabet,
  lineOf: (row: number) => number | undefined = () => undefined,
): Rows {
  const widths = fields.map(({ length }) => length);
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  if (widest > MAX_SIDE || fields.length > MAX_SIDE) {
    const extent = widest > MAX_SIDE ? `more than ${MAX_SIDE} columns` : counted(fields.length, "row");
    throw new LimitError(`the grid has ${extent}, past the limit of ${MAX_SIDE}x${MAX_SIDE}.`, lineOf(0));
  }
  if (widest === 0) throw new InputError("the grid has no cells.", lineOf(0));
  if (!/\d/.test(alphabet.marks.join("")) && fields.every((row) => row.every((field) => /^\d$/.test(field)))) {
    throw new InputError(
      `the grid is in digits, and tools disagree on what they mean. Write ${alphabet.describe()}.`,
      lineOf(0),
    );
  }
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  const usual = widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
  return fields.map((row, y) => {
    const stray = row.findIndex((field) => !alphabet.read(field));
    if (stray >= 0) {
      const mend =
        row[stray] === "0" && alphabet.marks.includes("O")
          ? "It is the digit zero: write the letter O, or . for empty"
          : `Write ${alphabet.describe()}`;
      throw new InputError(
        `${quoted(row[stray])} in row ${y + 1}, column ${stray + 1} (${nameCell(row.length, y * row.length + stray)}) is no cell. ${mend}.`,
        lineOf(y),
      );
    }
    if (row.length === usual) return row.map(alphabet.read).join("");
    throw new InputError(
      `row ${y + 1} has ${counted(row.length, "cell")}, and row ${widths.indexOf(usual) + 1} has ${usual}. Make them equally long.`,
      lineOf(y),
    );
  });
}
