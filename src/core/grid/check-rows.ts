import { InputError, LimitError } from "../errors.ts";
import { counted, quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { type Found, gapsIn } from "./find-grids.ts";
import { type CutLine, isBlank, isWordy, joinTyped } from "./lines.ts";
import { MAX_SIDE, type Rows } from "./rows.ts";

function twoReadings(line: CutLine, other: string, height: number, mend: string): InputError {
  const both = `a row of a grid with ${counted(height, "row")}, or ${other} to one with ${height - 1}`;
  return new InputError(`${quoted(line.text)} could be ${both}. ${mend}`, line.number);
}

/** Leaves out what is surely no row, and refuses what may or may not be one. */
function chooseRowLines({ lines, beside }: Found, alphabet: Alphabet): readonly CutLine[] {
  const [gap] = gapsIn(lines);
  if (gap !== undefined) {
    const both = `one grid of ${lines.length} rows with a stray blank line, or a grid of ${gap} and another`;
    throw new InputError(
      `this could be ${both}. Remove the blank line above, or put a heading between the grids.`,
      lines[gap].number,
    );
  }
  if (lines.length > 1 && lines.every(({ text }) => /^- \S{2,}$/.test(text)))
    return lines.map((line) => ({ ...line, fields: line.fields.slice(1) }));
  const uneven = lines.find(
    (line) =>
      line.parting === "spaces" &&
      (/\S\S/.test(line.text.replace(/^\d+ /, "")) || lines.some(({ parting }) => parting === "none")),
  );
  if (uneven && lines.every(({ fields }) => fields.every((field) => alphabet.read(field) !== "."))) {
    throw new InputError(
      "spaces between marks may be meant as empty cells, but they cannot be counted. Write a dot for each.",
      uneven.number,
    );
  }
  const others = (line: CutLine): string => joinTyped(lines.filter((other) => other.text !== line.text));
  const isDashed = (line: CutLine): boolean => /^-+$/.test(joinTyped([line]));
  if (
    lines[1]?.parting === "pipes" &&
    isDashed(lines[1]) &&
    !others(lines[1]).includes("-") &&
    lines.filter(isDashed).length === 1
  )
    return lines.toSpliced(1, 1);
  for (const line of lines.length > 1 ? lines : []) {
    const rest = others(line);
    const isAtEdge = line === lines[0] || line === lines.at(-1);
    const isOddWord =
      isWordy(line, alphabet) &&
      (/[A-Z][a-z]/.test(line.text) || rest.includes("#") || (/[a-z]/.test(line.text) && alphabet.hasMark(rest)));
    if (isOddWord && isAtEdge)
      throw twoReadings(
        line,
        "a title",
        lines.length,
        "End a title with a colon, or write the row in capitals with # for a block.",
      );
    if (/^(-{3,}|_{3,})$/.test(line.text) && !rest.includes(line.text[0]) && /[-._]/.test(rest)) {
      throw twoReadings(
        line,
        "a ruled line next",
        lines.length,
        "Remove a ruled line, or write the row like the others.",
      );
    }
  }
  // A spreadsheet that spells its empty cells has blank ones only around the grid.
  if (lines.every(({ parting }) => parting === "separators") && /[._\-・·□⬜]/.test(joinTyped(lines))) {
    const rows = lines.slice(
      lines.findIndex((line) => !isBlank(line)),
      lines.findLastIndex((line) => !isBlank(line)) + 1,
    );
    const starts = rows.map(({ fields }) => fields.findIndex(Boolean));
    const inner = rows.map((line) => ({
      ...line,
      fields: line.fields.slice(starts[0], line.fields.findLastIndex(Boolean) + 1),
    }));
    if (
      inner.every(
        ({ fields }, k) => starts[k] === starts[0] && fields.length === inner[0].fields.length && fields.every(Boolean),
      )
    )
      return inner;
  }
  const spacer = [lines[0], lines[lines.length - 1]].find(
    (line) =>
      isBlank(line) &&
      line.parting === "separators" &&
      beside.some(({ number, text }) => Math.abs(number - line.number) === 1 && /[,;\t]$/.test(text)),
  );
  if (spacer && lines.length > spacer.fields.length)
    throw twoReadings(
      spacer,
      "a spacer next",
      lines.length,
      "Remove a spacer, or write a dot in an empty cell of the row.",
    );
  return lines;
}

/** Checks the fields of each row as cells. A fault is placed by `lineOf` the row. */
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
        `${quoted(row[stray])} in row ${y + 1}, column ${stray + 1} is no cell. ${mend}.`,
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

export function rowsOfGrid(found: Found, alphabet: Alphabet): Rows {
  const lines = found.isWhole ? found.lines : chooseRowLines(found, alphabet);
  return checkRows(
    lines.map(({ fields }) => fields),
    alphabet,
    (row) => lines[row].number,
  );
}

/** What was read by the rules, but may have been meant otherwise. */
export function doubtsAbout({ lines, isHalf }: Found, rows: Rows): string[] {
  const size = `${rows[0].length}x${rows.length}`;
  if (isHalf) return [`read as a second ${size} grid. If the blank line above is a slip, remove it.`];
  if (lines.length > 1 && lines.every(({ text }) => /^\S{2,}( \S{2,})+$/.test(text))) {
    return [`read as one ${size} grid. If these are several grids side by side, put them one below another.`];
  }
  const isAllBlank = (fields: readonly (string | undefined)[]): boolean => fields.every((field) => field === "");
  const isWide = rows[0].length > rows.length;
  const edges = [0, -1].map((at) => (isWide ? lines.map(({ fields }) => fields.at(at)) : (lines.at(at)?.fields ?? [])));
  if (rows[0].length === rows.length || rows.length < 3 || !edges.some(isAllBlank)) return [];
  return [
    `read as ${size}, with the blank ${isWide ? "column" : "row"} at its edge as empty cells. If that is a margin, remove it.`,
  ];
}
