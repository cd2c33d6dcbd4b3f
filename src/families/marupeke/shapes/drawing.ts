import type { Size } from "../../../core/contract/options.ts";
import type { Rows } from "../types.ts";

/** A line drawing, as the rows of a draft with a slash between them: its strokes are `*`, one cell wide. */
export type Drawing = string;

/** A cell itself, and the four of its neighbours that come after it. */
const NEIGHBOURS = [
  [0, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

export function measureDrawing(drawing: Drawing): Size {
  const rows = drawing.split("/");
  return { width: rows[0].length, height: rows.length };
}

/** The nearest of `length` cells. A tie goes toward the middle, so that a symmetric drawing stays symmetric. */
function roundInward(at: number, length: number): number {
  return at < (length - 1) / 2 ? Math.round(at + 1e-9) : Math.round(at - 1e-9);
}

/** Where a row or a column lands in a longer or shorter run. A middle one may land on the two middle cells. */
function scaleIndex(at: number, from: number, to: number): number[] {
  if (2 * at === from - 1) return [(to - 1) >> 1, to >> 1];
  return [roundInward((at * (to - 1)) / (from - 1), to)];
}

/** A drawing at another size. Cells that touch are joined by straight lines, so the strokes stay one cell wide. */
export function scaleDrawing(drawing: Drawing, { width, height }: Size): Rows {
  const rows = drawing.split("/");
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  const isDrawn = (x: number, y: number): boolean => rows[y]?.[x] === "*";
  const land = (x: number, y: number): number[][] =>
    scaleIndex(x, rows[0].length, width).flatMap((across) =>
      scaleIndex(y, rows.length, height).map((down) => [across, down]),
    );
  const join = (one: number[][], other: number[][]): void => {
    const ends = one.flatMap(([x, y]) => other.map(([toX, toY]) => ({ x, y, dx: toX - x, dy: toY - y })));
    const shortest = Math.min(...ends.map(({ dx, dy }) => dx * dx + dy * dy));
    for (const { x, y, dx, dy } of ends.filter(({ dx, dy }) => dx * dx + dy * dy === shortest)) {
      const steps = Math.max(1, Math.abs(dx), Math.abs(dy));
      for (let k = 0; k <= steps; k++)
        cells[roundInward(y + (k * dy) / steps, height)][roundInward(x + (k * dx) / steps, width)] = "*";
    }
  };
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (!isDrawn(x, y)) continue;
      for (const [dx, dy] of NEIGHBOURS) {
        const cutsCorner = dx !== 0 && dy !== 0 && (isDrawn(x + dx, y) || isDrawn(x, y + dy));
        if (isDrawn(x + dx, y + dy) && !cutsCorner) join(land(x, y), land(x + dx, y + dy));
      }
    }
  }
  return cells.map((row) => row.join(""));
}

/** Rows in the middle of an empty board. */
export function centreRows(rows: Rows, { width, height }: Size): Rows {
  const [left, top] = [(width - rows[0].length) >> 1, (height - rows.length) >> 1];
  return Array.from({ length: height }, (_, y) => (".".repeat(left) + (rows[y - top] ?? "")).padEnd(width, "."));
}
