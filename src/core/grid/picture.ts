import type { View } from "../contract/family.ts";
import { SCREEN } from "../contract/print.ts";
import { addMargin, type Picture } from "../picture.ts";
import { type MarkPlace, writeMark } from "./marks.ts";
import { createGridPrint, printGrid } from "./print.ts";
import type { GridPuzzle, Rows } from "./rows.ts";
import { drawText } from "./text-picture.ts";

export interface GridViewSpec {
  readonly title: string;
  /** SVG markup for one mark. The default writes its character. */
  drawMark?(mark: string, place: MarkPlace): string;
}

function drawGrid({ title, drawMark = writeMark }: GridViewSpec, rows: Rows, solution: Rows | undefined): Picture {
  const shown = solution ?? rows;
  return {
    ...addMargin(printGrid(drawMark, rows, shown, SCREEN)),
    description: `A ${title} ${solution ? "solution" : "puzzle"}, ${rows[0].length} wide and ${rows.length} high. Rows: ${shown.join(", ")}.`,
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
