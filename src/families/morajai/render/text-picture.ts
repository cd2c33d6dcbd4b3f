import type { Paint } from "../../../core/picture.ts";
import { counted } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import { spellColors } from "../notation/letters.ts";
import { type NumberingSettings, shownNumber } from "../notation/numbering.ts";
import { replay } from "../rules.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { SWATCHES } from "./swatches.ts";

const BOARDS_A_LINE = 6;
const BOARD_WIDTH = 9;

function drawRows(tiles: readonly Color[], paint: Paint, pressed?: number): string[] {
  const cells = tiles.map((color, place) =>
    paint(place + 1 === pressed ? `[${spellColors([color])}]` : ` ${spellColors([color])} `, ...SWATCHES[color]),
  );
  return [0, 3, 6].map((first) => cells.slice(first, first + 3).join(""));
}

/** The box with its goals at the corners, and beside it the tiles' numbers and a key to the letters. */
function drawBox({ tiles, goals }: MoraJaiPuzzle, used: Color[], paint: Paint, settings: NumberingSettings): string[] {
  const goal = (k: number): string => paint(`(${spellColors([goals[k]])})`, ...SWATCHES[goals[k]]);
  const numbers = (row: number): string => [1, 2, 3].map((k) => shownNumber(3 * row + k, settings)).join(" ");
  const key = COLORS.filter((color) => used.includes(color)).map((color) =>
    `${spellColors([color])} ${color}`.padEnd(10),
  );
  const keyRow = (row: number): string => key.filter((_, k) => k % 3 === row).join("");
  return [
    `${goal(0)}─────────${goal(1)}`,
    ...drawRows(tiles, paint).map((cells, row) => ` │ ${cells} │    ${numbers(row)}    ${keyRow(row)}`.trimEnd()),
    `${goal(3)}─────────${goal(2)}`,
  ];
}

export function solutionLine(solution: Presses, settings: NumberingSettings): string {
  return solution.map((press) => shownNumber(press, settings)).join(" ");
}

/** A board for each press, with the tile to press in brackets, and last the solved board. */
function drawStrip(
  boards: (readonly Color[])[],
  solution: Presses,
  paint: Paint,
  settings: NumberingSettings,
): string[] {
  const frames = boards.map((tiles, k) => [
    (k < solution.length ? ` press ${shownNumber(solution[k], settings)}` : " solved").padEnd(BOARD_WIDTH),
    ...drawRows(tiles, paint, solution[k]),
  ]);
  const lines: string[] = [];
  while (frames.length > 0) {
    const shown = frames.splice(0, BOARDS_A_LINE);
    const joinRow = (row: number): string => shown.map((frame) => frame[row]).join("   ");
    lines.push("", ...[0, 1, 2, 3].map((row) => joinRow(row).trimEnd()));
  }
  return lines;
}

export function textPicture(
  puzzle: MoraJaiPuzzle,
  solution: Presses | undefined,
  paint: Paint,
  settings: NumberingSettings,
): string {
  const boards = replay(puzzle.tiles, solution ?? []);
  const lines = drawBox(puzzle, [...boards.flat(), ...puzzle.goals], paint, settings);
  if (solution?.length === 0) lines.push("", "Already solved: all four corners match.");
  else if (solution) {
    const total = `Solved in ${counted(solution.length, "press", "presses")}: ${solutionLine(solution, settings)}`;
    lines.push(...drawStrip(boards, solution, paint, settings), "", total);
  }
  return lines.join("\n");
}
