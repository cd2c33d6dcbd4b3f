import type { Settings } from "../../../core/contract/options.ts";
import type { Step } from "../../../core/contract/puzzle.ts";
import { Budget } from "../../../core/search/budget.ts";
import { cellOf, EMPTY, findRun, O, opposite, parseGrid, type Shape, SYMBOLS, shapeOfRows, X } from "../grid.ts";
import { namePlace, namePlaces } from "../rules.ts";
import { Board } from "../solve/board.ts";
import { type Deduction, deductions } from "../solve/deduce.ts";
import { listCauses, type Proof } from "../solve/proof.ts";
import { findTwoFillings } from "../solve/search.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { describeRun, narrateProof } from "./narrate.ts";

const TITLES = { triangle: "Triangle", chain: "Chain", nested: "Nested supposition" };

function describeReason(shape: Shape, step: Deduction): string {
  const [cell, mark, wrong] = [namePlace(shape, step.place), SYMBOLS[step.mark], SYMBOLS[opposite(step.mark)]];
  switch (step.technique) {
    case "pair":
      return `Pair: ${namePlaces(shape, step.from)} are both ${wrong}, so ${cell}, next in line, is ${mark}.`;
    case "gap":
      return `Gap: ${namePlaces(shape, step.from)} are both ${wrong}, so ${cell}, between them, is ${mark}.`;
    case "corner":
      return (
        `Corner L: ${namePlace(shape, step.corner)} is the corner of a 3×3 without blocks. Three equal marks in an L ` +
        `there always lead to a run. ${namePlaces(shape, step.from)} are ${wrong}, so ${cell} is ${mark}.`
      );
    case "search":
      return `Search: only trial and error is left. With ${wrong} in ${cell}, every way of going on fails. So ${cell} is ${mark}.`;
    case "choice":
      return `Choice: either mark in ${cell} leads to a solution, so the puzzle is not proper. Say that ${cell} is ${mark}.`;
    default: {
      const pages = narrateProof(shape, step.proof, `suppose that ${cell} is ${wrong}.`);
      return `${TITLES[step.technique]}: ${pages.map(({ text }) => text).join(" ")} So ${cell} is ${mark}.`;
    }
  }
}

function listProofPlaces({ premises, links }: Proof): number[] {
  return [...premises, ...links.flatMap(({ place, lemma }) => [place, ...(lemma ? listProofPlaces(lemma) : [])])];
}

/** A deduction in words. Its cells start with the one that it fills. */
export function describeDeduction(shape: Shape, step: Deduction): Step {
  const causes = "from" in step ? step.from : "proof" in step ? listProofPlaces(step.proof) : [];
  const cells = Array.from(new Set([step.place, ...causes]), (place) => cellOf(shape, place));
  return { technique: step.technique, text: describeReason(shape, step), cells };
}

export function explain({ rows }: MarupekePuzzle, solution: Rows, _?: Settings, budget = new Budget()): Step[] {
  const [shape, position] = [shapeOfRows(rows), parseGrid(rows)];
  const unique = findTwoFillings(shape, position, budget).length === 1;
  return Array.from(deductions(shape, position, parseGrid(solution), unique, budget), (step) =>
    describeDeduction(shape, step),
  );
}

/** Why a puzzle has no solution, in the simplest terms that apply. */
export function whyUnsolvable({ rows }: MarupekePuzzle, budget: Budget): string {
  const [shape, position] = [shapeOfRows(rows), parseGrid(rows)];
  for (const place of shape.places) {
    const run = findRun(shape, position, place);
    if (run) return `the clues ${describeRun(shape, run, position[place])}`;
  }
  const board = new Board(shape, position, budget);
  board.load(position);
  const run = findRun(shape, board.grid, board.clash);
  if (run) {
    const last = run.reduce((a, b) => (board.order[a] > board.order[b] ? a : b));
    const [rest, from, mark] = [run.filter((place) => place !== last), listCauses(board, last), board.grid[last]];
    const lead = [...rest, ...from].some((place) => position[place] === EMPTY)
      ? "once pairs and gaps are filled, "
      : "";
    return `${lead}${namePlace(shape, last)} can be neither ${SYMBOLS[mark]} (with ${namePlaces(shape, rest)}) nor ${SYMBOLS[opposite(mark)]} (with ${namePlaces(shape, from)})`;
  }
  const stuck = shape.places.find(
    (place) => board.grid[place] === EMPTY && board.fails(place, O) && board.fails(place, X),
  );
  return stuck === undefined
    ? "a complete search finds that every filling has three equal marks in a line"
    : `either mark in ${namePlace(shape, stuck)} leads to three equal marks in a line`;
}
