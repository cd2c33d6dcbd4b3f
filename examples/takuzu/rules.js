import { FORMAT, InputError } from "puzzlewright";
import { Alphabet, GridSymmetries } from "puzzlewright/grid";

export const MAX_SIZE = 12;

export const RULES = [
  "Fill every empty cell with 0 or 1, so that no three equal digits follow each other in a row or a column.",
  "Every row and every column has as many 0s as 1s. No two rows are the same, and no two columns.",
];

export const ALPHABET = new Alphabet({ marks: { 0: "", 1: "" } });

/** The 8 turns and flips, each with and without the exchange of 0 and 1. */
export const SYMMETRIES = new GridSymmetries(["0", "1"]);

export function makePuzzle(rows) {
  const [width, height] = [rows[0].length, rows.length];
  if (width !== height || width % 2 === 1 || width > MAX_SIZE)
    throw new InputError(`a Takuzu grid is a square with an even side of up to ${MAX_SIZE}, not ${width}x${height}.`);
  return { format: FORMAT, family: "takuzu", rows };
}

export const opposite = (mark) => (mark === "0" ? "1" : "0");

export function countMarks(text, mark) {
  let count = 0;
  for (let k = 0; k < text.length; k++) if (text[k] === mark) count++;
  return count;
}

/** Every row and column, with its kind, its name, its text, and its cells numbered row by row from 0. */
export function listLines(rows) {
  const [size, symbols] = [rows.length, rows.join("")];
  const makeLine = (kind, k, first, step) => {
    const line = { kind, name: `${kind} ${k + 1}`, text: "", cells: [] };
    for (let cell = first; line.cells.length < size; cell += step) {
      line.cells.push(cell);
      line.text += symbols[cell];
    }
    return line;
  };
  return [
    ...rows.map((_, y) => makeLine("row", y, y * size, 1)),
    ...rows.map((_, x) => makeLine("column", x, x, size)),
  ];
}

/** A rule that the marks written so far break, if there is one. */
export function findFault(rows, lines = listLines(rows)) {
  for (const line of lines) {
    const { kind, name, text, cells } = line;
    const run = text.search(/000|111/);
    if (run >= 0)
      return { text: `Three ${text[run]}s follow each other in ${name}.`, cells: cells.slice(run, run + 3) };
    const excess = ["0", "1"].find((mark) => countMarks(text, mark) > text.length / 2);
    if (excess) return { text: `There are too many ${excess}s in ${name}.`, cells };
    const twin =
      !text.includes(".") && lines.find((other) => other !== line && other.kind === kind && other.text === text);
    if (twin) return { text: `The same digits fill ${name} and ${twin.name}.`, cells: [...cells, ...twin.cells] };
  }
  return undefined;
}
