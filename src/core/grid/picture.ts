import type { View } from "../contract/family.ts";
import { element, INK, label, type Picture } from "../picture.ts";
import { type MarkPlace, writeMark } from "./marks.ts";
import { createGridPrint } from "./print.ts";
import type { GridPuzzle, Rows } from "./rows.ts";
import { drawText } from "./text-picture.ts";

const CELL = 40;
const MARGIN = 26;
const ANSWER_INK = "#2f6fd0";

export interface GridViewSpec {
  readonly title: string;
  /** SVG markup for one mark. The default writes its character. */
  drawMark?(mark: string, place: MarkPlace): string;
}

function drawGrid({ title, drawMark = writeMark }: GridViewSpec, rows: Rows, solution: Rows | undefined): Picture {
  const drawCell = (symbol: string, isClue: boolean, left: number, top: number): string => {
    const square = { x: left, y: top, width: CELL, height: CELL };
    if (symbol === ".") return "";
    if (symbol === "#") return element("rect", { ...square, fill: INK });
    const place = { x: left + CELL / 2, y: top + CELL / 2, size: CELL, ink: isClue ? INK : ANSWER_INK, isClue };
    return (isClue ? element("rect", { ...square, fill: "#eceae4" }) : "") + drawMark(symbol, place);
  };
  const shown = solution ?? rows;
  const [columns, width, height] = [[...rows[0]], rows[0].length * CELL, rows.length * CELL];
  const at = (k: number): number => MARGIN + k * CELL;
  const cells = shown.flatMap((row, y) =>
    [...row].map((symbol, x) => drawCell(symbol, rows[y][x] !== ".", at(x), at(y))),
  );
  const lines = [
    ...columns.map((_, x) => `M${at(x)} ${MARGIN}v${height}`),
    ...rows.map((_, y) => `M${MARGIN} ${at(y)}h${width}`),
  ];
  const number = (k: number, x: number, y: number): string => label(String(k + 1), x, y, 11, { fill: "#66646b" });
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    description: `A ${title} ${solution ? "solution" : "puzzle"}, ${columns.length} wide and ${rows.length} high. Rows: ${shown.join(", ")}.`,
    markup: [
      ...cells,
      element("path", { d: lines.join(""), fill: "none", stroke: "#8a888f" }),
      element("rect", { x: MARGIN, y: MARGIN, width, height, fill: "none", stroke: INK, "stroke-width": 2.5 }),
      ...columns.map((_, x) => number(x, at(x + 0.5), MARGIN / 2)),
      ...rows.map((_, y) => number(y, MARGIN / 2, at(y + 0.5))),
    ].join(""),
  };
}

/** Shows a grid in a terminal, as SVG and in books, with numbered rows and columns, and its clues on a tint. */
export function createGridView<P extends GridPuzzle>(spec: GridViewSpec): View<P, Rows> {
  return {
    options: [],
    counts: "solution",
    report: (solution) => ({ solution }),
    solutionLine: (solution) => solution.join("/"),
    text: drawText,
    picture: ({ rows }, solution) => drawGrid(spec, rows, solution),
    print: createGridPrint(spec.drawMark ?? writeMark),
  };
}
