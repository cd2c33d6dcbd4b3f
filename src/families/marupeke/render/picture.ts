import { element, INK, label, type Picture } from "../../../core/picture.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";

const CELL = 40;
const MARGIN = 26;
const ANSWER_INK = "#2f6fd0";

/** A clue is heavy and on a tint, and a mark of the answer is light, so the two differ in black and white too. */
function drawCell(symbol: string, isClue: boolean, left: number, top: number): string {
  const square = { x: left, y: top, width: CELL, height: CELL };
  if (symbol === "#") return element("rect", { ...square, fill: INK });
  const [x, y, arm] = [left + CELL / 2, top + CELL / 2, CELL * 0.23];
  const pen = {
    fill: "none",
    stroke: isClue ? INK : ANSWER_INK,
    "stroke-width": isClue ? 4 : 1.8,
    "stroke-linecap": "round",
  };
  const cross = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  const mark =
    symbol === "O"
      ? element("circle", { cx: x, cy: y, r: CELL * 0.27, ...pen })
      : element("path", { d: cross, ...pen });
  return symbol === "." ? "" : (isClue ? element("rect", { ...square, fill: "#eceae4" }) : "") + mark;
}

export function picture({ rows }: MarupekePuzzle, solution: Rows | undefined): Picture {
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
    description: `A Marupeke ${solution ? "solution" : "puzzle"}, ${columns.length} wide and ${rows.length} high. Rows: ${shown.join(", ")}.`,
    markup: [
      ...cells,
      element("path", { d: lines.join(""), fill: "none", stroke: "#8a888f" }),
      element("rect", { x: MARGIN, y: MARGIN, width, height, fill: "none", stroke: INK, "stroke-width": 2.5 }),
      ...columns.map((_, x) => number(x, at(x + 0.5), MARGIN / 2)),
      ...rows.map((_, y) => number(y, MARGIN / 2, at(y + 0.5))),
    ].join(""),
  };
}
