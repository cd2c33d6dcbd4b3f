import type { TextSettings } from "../../../core/contract/settings.ts";
import { INK, type Paint } from "../../../core/picture.ts";
import { namePiece } from "../../../core/words.ts";
import { findJoints, isSeam, listCells, measureExtent, pointOf, SIDES } from "../geometry.ts";
import { collectColors } from "../notation/check.ts";
import type { Placements, Side, Sides, WangPuzzle } from "../types.ts";
import { makeScene, type Scene, writeLegend } from "./scene.ts";
import { choosePaint } from "./tile-picture.ts";

const ROWS = 4;
const TRAY_COLUMNS = 96;

/** Characters on a grid. A tile takes `columns` by ROWS of them, with the border to its north and west. */
class Canvas {
  readonly columns: number;
  readonly #digits: number;
  readonly #paint: Paint;
  readonly #mates: WangPuzzle["mates"];
  readonly #lines: string[][] = [];

  constructor(puzzle: WangPuzzle, paint: Paint) {
    this.#digits = Math.max(1, ...Array.from(collectColors(puzzle), (color) => `${color}`.length));
    this.columns =
      2 * this.#digits + namePiece(Math.max(puzzle.pieces.length, puzzle.links?.length ?? 0) - 1).length + 5;
    [this.#paint, this.#mates] = [paint, puzzle.mates];
  }

  write(column: number, row: number, text: string, color?: Side): void {
    while (this.#lines.length <= row) this.#lines.push([]);
    for (const [k, letter] of [...text].entries())
      this.#lines[row][column + k] =
        color === undefined ? letter : this.#paint(letter, INK, choosePaint(color, this.#mates));
  }

  centre(column: number, row: number, text: string, color?: Side): void {
    this.write(column + Math.ceil((this.columns - text.length) / 2), row, text, color);
  }

  /** `pens` are the characters for a line across and a line down. */
  border(column: number, row: number, side: number, [across, down]: string): void {
    const [left, top] = [column + (side === 1 ? this.columns : 0), row + (side === 2 ? ROWS : 0)];
    if (side % 2 === 0) this.write(left, top, `+${across.repeat(this.columns - 1)}+`);
    else for (let k = 0; k <= ROWS; k++) this.write(left, top + k, k % ROWS === 0 ? "+" : down);
  }

  wall(column: number, row: number, side: number, color: number): void {
    this.border(column, row, side, "═║");
    if (side % 2 === 0) this.centre(column, row + (side === 2 ? ROWS : 0), `${color}`, color);
    else this.write(side === 1 ? column + this.columns : column + 1 - `${color}`.length, row + 1, `${color}`, color);
  }

  tile(column: number, row: number, [n, e, s, w]: Sides, name: string, joined: number): void {
    for (const side of SIDES) this.border(column, row, side, joined & (1 << side) ? "  " : "─│");
    this.centre(column, row + 1, ` ${n} `, n);
    this.write(column + 1, row + 2, `${w}`.padEnd(this.#digits + 1), w);
    this.write(column + this.columns - this.#digits - 1, row + 2, `${e}`.padStart(this.#digits + 1), e);
    this.centre(column, row + 2, name);
    this.centre(column, row + 3, ` ${s} `, s);
  }

  toString(): string {
    const fillGaps = (line: string[]): string => Array.from(line, (letter) => letter ?? " ").join("");
    return this.#lines.map((line) => fillGaps(line).trimEnd()).join("\n");
  }
}

function drawBoard(canvas: Canvas, { puzzle, cells, walls }: Scene, marked: readonly unknown[]): Canvas {
  const margin = `r${puzzle.height}`.length + Math.max(1, ...walls.map((color) => `${color ?? ""}`.length));
  const at = (cell: number): [number, number] => {
    const { x, y } = pointOf(puzzle, cell);
    return [margin + x * canvas.columns, 1 + y * ROWS];
  };
  for (const cell of listCells(puzzle)) for (const side of SIDES) canvas.border(...at(cell), side, "─│");
  for (const [cell, tile] of cells.entries())
    if (tile) canvas.tile(...at(cell), tile.sides, tile.isGiven ? `[${tile.name || " "}]` : tile.name, tile.joined);
  for (const cell of listCells(puzzle)) {
    const [{ x, y }, [column, row]] = [pointOf(puzzle, cell), at(cell)];
    if (y === 0) canvas.centre(column, 0, `c${x + 1}`);
    if (x === 0) canvas.write(0, row + 2, `r${y + 1}`);
    if (marked.includes(cell)) canvas.write(column + 1, row + 3, "!");
    for (const side of SIDES) {
      const color = walls[4 * cell + side];
      if (color !== undefined) canvas.wall(column, row, side, color);
      else if (isSeam(puzzle, cell, side)) canvas.border(column, row, side, "╌╎");
    }
  }
  return canvas;
}

function drawTray(canvas: Canvas, { tray }: Scene): Canvas {
  let [column, row, bottom] = [0, 0, 0];
  for (const { tiles, piece, count } of tray) {
    const { width, height } = measureExtent(tiles);
    if (column > 0 && column + width * canvas.columns >= TRAY_COLUMNS) [column, row] = [0, bottom];
    const joints = findJoints(tiles);
    for (const [k, { x, y, sides }] of tiles.entries())
      canvas.tile(column + x * canvas.columns, row + y * ROWS, sides, namePiece(piece), joints[k]);
    if (count) canvas.centre(column, row + height * ROWS + 1, count);
    bottom = Math.max(bottom, row + height * ROWS + (count ? 2 : 1));
    column += width * canvas.columns + 2;
  }
  return canvas;
}

/** The puzzle with its rules and its tray, or a solution. A marked cell has a ! in its corner. */
export function textPicture(
  puzzle: WangPuzzle,
  solution: Placements | undefined,
  paint: Paint,
  settings: TextSettings,
): string {
  const scene = makeScene(puzzle, solution);
  const board = drawBoard(new Canvas(puzzle, paint), scene, settings.marked ?? []);
  const tray = drawTray(new Canvas(puzzle, paint), scene);
  if (!solution) return [board, writeLegend(scene, "with [ ]").join("\n"), tray].join("\n\n").trimEnd();
  return settings.withPuzzle ? `${textPicture(puzzle, undefined, paint, {})}\n\nSolution:\n\n${board}` : `${board}`;
}
