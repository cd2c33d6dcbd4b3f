import type { TextSettings } from "../contract/settings.ts";
import type { Paint } from "../picture.ts";
import type { GridPuzzle, Rows } from "./rows.ts";

const [FAINT, ANSWER] = ["#8a888f", "#4a90e8"];
/** The most columns of a terminal that a puzzle and its solution may take side by side. */
const MAX_PAIR_WIDTH = 100;
const BETWEEN = "    ";

/** A grid as text, with numbered rows and columns. The solver's marks are coloured, and marked cells are in brackets. */
function drawLines(shown: Rows, clues: Rows, paint: Paint, marked: ReadonlySet<number>): string[] {
  const width = shown[0].length;
  const margin = String(shown.length).length;
  const cell = (symbol: string, x: number, y: number): string => {
    const ink = symbol === "." ? paint(symbol, FAINT) : clues[y][x] === "." ? paint(symbol, ANSWER) : symbol;
    return marked.has(y * width + x) ? `[${ink}]` : ` ${ink} `;
  };
  const header = Array.from({ length: width }, (_, x) => `${x + 1} `.padStart(3)).join("");
  return [
    paint(`${" ".repeat(margin + 1)}${header}`, FAINT),
    ...shown.map(
      (row, y) =>
        `${paint(String(y + 1).padStart(margin), FAINT)} ${[...row].map((symbol, x) => cell(symbol, x, y)).join("")}`,
    ),
  ];
}

/** The puzzle as text. A solution is shown beside it if there is room, and otherwise below it. */
export function drawText(
  { rows }: GridPuzzle,
  solution: Rows | undefined,
  paint: Paint,
  { marked }: TextSettings,
): string {
  const cells = new Set(marked);
  const puzzle = drawLines(rows, rows, paint, solution ? new Set() : cells);
  const solved = solution ? drawLines(solution, rows, paint, cells) : [];
  const fits = 2 * (3 * rows[0].length + 3) + BETWEEN.length <= MAX_PAIR_WIDTH;
  const all = !solution
    ? puzzle
    : fits
      ? puzzle.map((line, y) => line + BETWEEN + solved[y])
      : [...puzzle, "", ...solved];
  return all.map((line) => line.trimEnd()).join("\n");
}
