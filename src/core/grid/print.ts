import type { Frame, PrintView } from "../contract/print.ts";
import type { Sketch } from "../contract/sketch.ts";
import { BLACK, element, label, type Picture, stroke, WHITE } from "../picture.ts";
import { type DrawMark, MARK_SHARE } from "./marks.ts";
import type { GridMove, GridState } from "./play.ts";
import type { GridPuzzle, Rows } from "./rows.ts";
import { drawRulers, measureRulers } from "./rulers.ts";

/** In points. A larger cell is no easier to write in. */
const MAX_CELL = 64;

/** Clues, the marks that are written so far, and perhaps the sketch of a hint over them. */
export function printGrid(
  drawMark: DrawMark,
  clues: Rows,
  shown: Rows,
  frame: Frame,
  sketch?: Sketch<GridMove>,
): Picture {
  const [columns, rows] = [clues[0].length, clues.length];
  const { cells = [], ghosts = [], deadEnd = [] } = sketch ?? {};
  const border = frame.minCell > 0 ? 2.4 : 1.5;
  const inset = measureRulers(frame) + border / 2;
  const room = Math.min((frame.width - inset - border / 2) / columns, (frame.height - inset - border / 2) / rows);
  // A sketch's ghosts are numbered in a corner of their cells, which takes more room than a mark alone.
  const least = Math.max(frame.minCell, frame.minType * (sketch ? 2.6 : 1 / MARK_SHARE));
  const size = Math.max(least, Math.min(room, MAX_CELL));
  const locate = (cell: number): { x: number; y: number } => ({
    x: inset + (cell % columns) * size,
    y: inset + Math.floor(cell / columns) * size,
  });
  const square = (cell: number, style: Record<string, string | number>): string =>
    element("rect", { ...locate(cell), width: size, height: size, ...style });
  const mark = (symbol: string, cell: number, isClue: boolean, ink = isClue ? BLACK : answerInk): string =>
    drawMark(symbol, { x: locate(cell).x + size / 2, y: locate(cell).y + size / 2, size, ink, isClue });
  const given = [...clues.join("")];
  const [highlight, ghostInk, answerInk] = frame.isBlack
    ? ["#cfcfcf", BLACK, BLACK]
    : ["#ffe699", "#b3261e", "#2f6fd0"];
  const tints = given.map((symbol, cell) => {
    if (symbol === "#") return square(cell, { fill: "#262626" });
    if (cells.includes(cell)) return square(cell, { fill: highlight });
    // The tint is strong enough for a figure drawn in clues to stand out from the blocks around it.
    return symbol === "." || sketch ? "" : square(cell, { fill: frame.isBlack ? "#cdcdcd" : "#f3cf8b" });
  });
  const marks = [...shown.join("")].map((symbol, cell) =>
    ".#".includes(symbol) ? "" : mark(symbol, cell, given[cell] !== "."),
  );
  const imagined = ghosts.map(({ cell, mark: symbol }, k) => {
    const { x, y } = locate(cell);
    if (ghosts.length === 1) return mark(symbol, cell, false, ghostInk);
    const order = { fill: ghostInk, "font-weight": "bold", "text-anchor": "start" };
    return (
      drawMark(symbol, { x: x + 0.61 * size, y: y + 0.61 * size, size: 0.8 * size, ink: ghostInk, isClue: false }) +
      label(`${k + 1}`, x + 1.6, y + 0.6 * frame.minType + 0.6, frame.minType, order)
    );
  });
  const [width, height] = [columns * size, rows * size];
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, x) => `M${inset + (x + 1) * size} ${inset}v${height}`),
    ...Array.from({ length: rows - 1 }, (_, y) => `M${inset} ${inset + (y + 1) * size}h${width}`),
  ];
  return {
    width: inset + width + border / 2,
    height: inset + height + border / 2,
    description: `A grid with the rows ${shown.join(", ")}.`,
    markup: [
      element("rect", { x: inset, y: inset, width, height, fill: WHITE }),
      ...tints,
      stroke(lines.join(""), "#555555", frame.minLine),
      element("rect", { x: inset, y: inset, width, height, fill: "none", stroke: BLACK, "stroke-width": border }),
      ...marks,
      ...imagined,
      ...deadEnd.map((cell) => square(cell, { fill: "none", stroke: ghostInk, "stroke-width": border })),
      drawRulers(columns, rows, size, inset, frame),
    ].join(""),
  };
}

export function createGridPrint<P extends GridPuzzle>(drawMark: DrawMark): PrintView<P, Rows> {
  return {
    puzzle: ({ rows }, frame) => printGrid(drawMark, rows, rows, frame),
    answer: ({ rows }, solution, frame) => printGrid(drawMark, rows, solution, frame),
    step: ({ rows }, state: GridState, sketch: Sketch<GridMove>, frame) =>
      printGrid(drawMark, rows, state.rows, frame, sketch),
  };
}
