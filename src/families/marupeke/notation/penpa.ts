import { InputError } from "../../../core/errors.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { printable } from "../../../core/words.ts";
import { solutions } from "../solve/solve.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

// A link to Penpa+ (swaroopg92/penpa-edit, version 3.2), with its answer check. The marks are letters, because the
// check passes over Penpa's own O and X symbols, and would call the puzzle solved as it opens.

const ADDRESS = "https://swaroopg92.github.io/penpa-edit/";
const RULES =
  "Type O or X in every empty cell, so that no three equal letters follow each other in a row, a column or a diagonal. A black cell stays empty, and breaks a run.";
const CELL_PIXELS = 38;
/** Penpa numbers the cells of a grid that has this many hidden ones on each side of the board. */
const MARGIN = 2;
/** Penpa's numbers for its styles. */
const [BLACK_SHADE, CLUE_INK, SOLVER_INK] = [4, 1, 2];
/** The kinds of clue that a Marupeke has none of. Penpa expects them all the same. */
const UNUSED_CLUES = Object.fromEntries([
  ...["numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE"].map((kind) => [kind, {}]),
  ...["thermo", "arrows", "direction", "squareframe", "killercages", "nobulbthermo"].map((kind) => [kind, []]),
]);

function numberCell(width: number, x: number, y: number): number {
  return (y + MARGIN) * (width + 2 * MARGIN) + x + MARGIN;
}

/** The point at the board's centre. After its cells, Penpa numbers their corners, lower edges and right edges. */
function findCentre(width: number, height: number): number {
  const kind = width % 2 === 1 ? (height % 2 === 1 ? 0 : 2) : height % 2 === 1 ? 3 : 1;
  return numberCell(width, (width - 1) >> 1, (height - 1) >> 1) + kind * (width + 2 * MARGIN) * (height + 2 * MARGIN);
}

/** A text among the fields of the first line. Commas part those fields, and Penpa shows each as HTML. */
function writeField(text: string): string {
  return printable(text)
    .replace(/<|&(?=[#\w])|%(?=2C)/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll(",", "%2C");
}

function listCells(rows: Rows): { number: number; mark: string }[] {
  return rows.flatMap((row, y) => [...row].map((mark, x) => ({ number: numberCell(row.length, x, y), mark })));
}

function writePuzzle({ rows, name, author }: MarupekePuzzle): string {
  const [width, height, cells] = [rows[0].length, rows.length, listCells(rows)];
  const [centre, canvas] = [findCentre(width, height), [width, height].map((side) => (side + 1) * CELL_PIXELS)];
  const texts = [`Title: ${name || "Marupeke"}`, `Author: ${author ?? ""}`, "", RULES].map(writeField);
  const clues = {
    surface: Object.fromEntries(cells.filter(({ mark }) => mark === "#").map(({ number }) => [number, BLACK_SHADE])),
    number: Object.fromEntries(
      cells.filter(({ mark }) => "OX".includes(mark)).map(({ number, mark }) => [number, [mark, CLUE_INK, "1"]]),
    ),
    ...UNUSED_CLUES,
  };
  const lines = [
    ["square", width, height, CELL_PIXELS, 0, 1, 1, ...canvas, centre, centre, 0, 0, 0, 0, ...texts].join(),
    "[0,0,0,0]",
    // The grid's style, and then the solver's first tool.
    `["1","2","1"]~"number"~["1",${SOLVER_INK}]`,
    JSON.stringify(clues),
    "",
    JSON.stringify(cells.map(({ number }, k) => number - (cells[k - 1]?.number ?? 0))),
    "[]",
    '{"sol_number":true}',
  ];
  // The tag on line 17 lets either case pass, and keeps letters from being shortcuts.
  lines[17] = '["alphabet"]';
  // Penpa's abbreviations start with z, so a z of the text itself is escaped.
  return lines.join("\n").replaceAll("z", "zZ");
}

/** The six lists of what a solver adds, of which the fifth has letters. Penpa compares them as text. */
function writeAnswer(rows: Rows, solution: Rows): string {
  const marks = solution.join("").toLowerCase();
  const letters = listCells(rows).flatMap(({ number, mark }, k) => (mark === "." ? `${number},${marks[k]}` : []));
  return JSON.stringify([[], [], [], [], letters.sort(), []]);
}

/** Raw deflate, and then base64, which Penpa reads without percent-decoding. */
async function pack(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw")));
  return btoa(Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

export async function writePenpaLink(puzzle: MarupekePuzzle, budget?: Budget): Promise<string> {
  const [solution, another] = solutions(puzzle, budget);
  if (!solution || another)
    throw new InputError(
      `Penpa+ checks an answer against one solution, and this puzzle has ${solution ? "several" : "none"}. Give it exactly one.`,
    );
  if (!puzzle.rows.join("").includes("."))
    throw new InputError("this grid has no empty cell, so Penpa+ would call it solved as it opens.");
  return `${ADDRESS}#m=solve&p=${await pack(writePuzzle(puzzle))}&a=${await pack(writeAnswer(puzzle.rows, solution))}`;
}
