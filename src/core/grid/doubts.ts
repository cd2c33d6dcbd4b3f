import { InputError } from "../errors.ts";
import { isComment } from "../reading/remarks.ts";
import { counted, quoted } from "../words.ts";
import type { Alphabet } from "./alphabet.ts";
import { type FoundGrid, readSides } from "./find-grids.ts";
import { type CutLine, hasColumns, haveSameForm, isBlank, joinFields } from "./lines.ts";
import { isWordy } from "./row-lines.ts";

// A text that could mean two grids is refused with both readings, or read by the rules with a note.

/** The remarks that touch a grid, above and below. */
function listBeside({ lines, remarks, below }: FoundGrid): CutLine[] {
  return [lines[0].gap === 0 && remarks.at(-1), below?.gap === 0 && below].filter((line) => typeof line === "object");
}

/** Refuses a line that has a row's form, but is written so unlike the other rows that it may be something else. */
function refuseLookalikes(grid: FoundGrid, alphabet: Alphabet): void {
  const { lines } = grid;
  const refuse = (line: CutLine, other: string, mend: string): never => {
    const both = `a row of a grid with ${counted(lines.length, "row")}, or ${other} to one with ${lines.length - 1}`;
    throw new InputError(`${quoted(line.text)} could be ${both}. ${mend}.`, line.number);
  };
  const joinOthers = (line: CutLine): string => joinFields(...lines.filter(({ text }) => text !== line.text));
  const isPadded = listBeside(grid).some(({ text }) => /[,;\t]$/.test(text));
  for (const line of [lines[0], lines[lines.length - 1]]) {
    const isUnlike = (rest: string): boolean =>
      /[A-Z][a-z]/.test(line.text) || rest.includes("#") || (/[a-z]/.test(line.text) && alphabet.hasMark(rest));
    if (isWordy(line, alphabet) && isUnlike(joinOthers(line)))
      refuse(line, "a title", "End a title with a colon, or write the row in capitals with # for a block");
    if (isPadded && isBlank(line) && lines.length > line.fields.length && !grid.size)
      refuse(line, "a spacer next", "Remove a spacer, or write a dot in an empty cell of the row");
  }
  for (const stroke of "-_") {
    const ruled = lines.find(({ fields }) => fields.length > 2 && fields.every((field) => field === stroke));
    const rest = ruled ? joinOthers(ruled) : stroke;
    if (ruled && !rest.includes(stroke) && (/[-._]/.test(rest) || lines.some(({ fields }) => fields.includes(""))))
      refuse(ruled, "a ruled line next", "Remove a ruled line, or write the row like the others");
  }
}

/** In a grid with no empty cell, unevenly spaced marks suggest that spaces stand for the empty cells. */
export function refuseSpacesAsCells({ lines, isOneLine }: FoundGrid, alphabet: Alphabet): void {
  const hasUnspaced = lines.some(({ parting }) => parting === "none");
  const uneven = lines.find(({ parting, text }) => parting === "spaces" && (hasUnspaced || /\S\S/.test(text)));
  if (isOneLine || !uneven || /\d/.test(uneven.text)) return;
  if (lines.some(({ fields }) => fields.some((field) => alphabet.read(field) === "."))) return;
  const cause = "spaces between marks may be meant as empty cells, but they cannot be counted";
  throw new InputError(`${cause}. Write a dot for each.`, uneven.number);
}

/** Refuses a grid that its size line does not fit. A size in a title counts where it gives the grid's width. */
function checkSize({ lines, size, remarks }: FoundGrid): void {
  const [width, height, line] = [lines[0].fields.length, lines.length, size ?? remarks.at(-1)];
  if (!line || isComment(line.text)) return;
  const titled = /^(\d\d?)[,;\t]*$|\b(\d\d?) ?[x×] ?(\d\d?)\b/.exec(line.text);
  const sides = readSides(line) ?? (titled ? [2, 3].map((k) => Number(titled[1] ?? titled[k])) : []);
  if ([`${width},${height}`, `${height},${width}`].includes(`${sides}`) || !(size || sides.includes(width))) return;
  const found = `the grid has ${counted(height, "row")} of ${counted(width, "cell")}`;
  throw new InputError(
    `the size is ${sides.join(" by ")}, and ${found}. Mend one of them, or start a remark with #.`,
    line.number,
  );
}

/** Refuses a grid of even rows that may have been meant otherwise. */
export function refuseDoubts(grid: FoundGrid, alphabet: Alphabet): void {
  const { lines, tear } = grid;
  if (tear) {
    const stray = lines.includes(tear.line) ? "blank line above this one" : "remark here";
    const both = `one grid of ${lines.length} rows with a stray ${stray}, or a grid of ${tear.rows} and another`;
    throw new InputError(
      `this could be ${both}. Remove it, or put a blank line and a heading between the grids.`,
      tear.line.number,
    );
  }
  if (!grid.isOneLine && lines.length > 1) refuseLookalikes(grid, alphabet);
  checkSize(grid);
}

/** Notes on a grid that was read by the rules, but may have been meant otherwise. `before` is the grid before it. */
export function listDoubts(grid: FoundGrid, before: FoundGrid | undefined): string[] {
  const { lines } = grid;
  const [width, height] = [lines[0].fields.length, lines.length];
  const size = `${width}x${height}`;
  if (grid.size || grid.isOneLine) return [];
  if (height > 1 && lines.every((line) => !hasColumns(line) && /^\S{2,}( \S{2,})+$/.test(line.text)))
    return [`read as one ${size} grid. If these are several grids side by side, put them one below another.`];
  if (width === height) return [];
  if (width === 2 * height && before?.lines.length === height && grid.remarks.length === 0)
    return [`read as a second ${size} grid. If the blank line above is a mistake, remove it.`];
  const edges = [0, -1].map((at) => (width > height ? lines.map(({ fields }) => fields.at(at)) : lines.at(at)?.fields));
  const lookalike = width === height + 1 && listBeside(grid).find((line) => haveSameForm(line, lines[0]));
  return [
    lines[0].hadRemarks && "the words beside the grid, and any line with only words, are read as remarks.",
    lookalike && `line ${lookalike.number}, ${quoted(lookalike.text)}, is read as a remark, not as a row.`,
    height > 1 &&
      [lines[0], lines[height - 1]].some((line) => /^#{3,}$/.test(joinFields(line))) &&
      "a row of blocks is at its edge. If that is a ruled line, remove it.",
    height > 2 &&
      edges.some((fields) => fields?.every((field) => field === "")) &&
      `the blank ${width > height ? "column" : "row"} at its edge is empty cells. If that is a margin, remove it.`,
  ].flatMap((doubt) => (doubt ? `read as ${size}: ${doubt}` : []));
}
