import { Budget } from "puzzlewright";
import { nameCell } from "puzzlewright/grid";
import { opposite } from "./rules.js";
import { deduceAll, search } from "./solve.js";

// A hint is a list of pages. Each has a text, the cells to outline, and perhaps ghosts: marks drawn but not made.

const makeHint = (pages, move) => ({
  texts: pages.map(({ text }) => text),
  sketches: pages.map(({ text, ...sketch }) => sketch),
  cells: [...new Set(pages.slice(1).flatMap(({ cells }) => cells))],
  move,
});

export const describeStep = (size, { reason, cell, mark }) => `Since ${reason}, ${nameCell(size, cell)} is ${mark}.`;

/** A page for the supposed mark, one for each mark that it forces, and one for the dead end. */
function narrateSupposition(size, { cell, mark, forced, fault }) {
  const ghosts = [{ cell, mark: opposite(mark) }, ...forced.map((step) => ({ cell: step.cell, mark: step.mark }))];
  return [
    { text: `Suppose that ${nameCell(size, cell)} is ${opposite(mark)}.`, cells: [cell], ghosts: ghosts.slice(0, 1) },
    ...forced.map((step, k) => ({ text: describeStep(size, step), cells: step.cells, ghosts: ghosts.slice(0, k + 2) })),
    { text: `${fault.text} So the supposition is wrong.`, cells: fault.cells, ghosts, deadEnd: fault.cells },
  ];
}

/** A wrong mark comes first, and then the simplest step. */
export function hint(puzzle, { rows }, budget = new Budget()) {
  const size = rows.length;
  const lookAtRow = (cell, lead) => {
    const y = Math.floor(cell / size);
    return { text: `${lead} row ${y + 1}.`, cells: rows.map((_, x) => y * size + x) };
  };
  const [solution] = search(rows, budget);
  if (!solution) {
    const [answer] = search(puzzle.rows, budget);
    if (!answer) return undefined;
    const cell = [...rows.join("")].findIndex((symbol, k) => symbol !== "." && symbol !== answer.join("")[k]);
    const last = { text: `Rub out ${nameCell(size, cell)}.`, cells: [cell] };
    return makeHint([lookAtRow(cell, "There is a mistake in"), last], { cell, mark: "." });
  }
  const [step] = deduceAll(rows, solution, budget);
  if (!step) return undefined;
  const move = { cell: step.cell, mark: step.mark };
  const reasons = step.fault ? narrateSupposition(size, step) : [{ text: describeStep(size, step), cells: step.cells }];
  const last = { text: `Write ${move.mark} in ${nameCell(size, move.cell)}.`, cells: [move.cell], ghosts: [move] };
  return makeHint([lookAtRow(move.cell, "Look at"), ...reasons, last], move);
}
