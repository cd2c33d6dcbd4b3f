import type { Hint } from "../../../core/contract/family.ts";
import { splitPages } from "../../../core/contract/sketch.ts";
import { Budget } from "../../../core/search/budget.ts";
import {
  BLOCK,
  cellOf,
  EMPTY,
  type Grid,
  isMark,
  opposite,
  parseGrid,
  rowOf,
  type Shape,
  SYMBOLS,
  shapeOfRows,
} from "../grid.ts";
import { namePlace } from "../rules.ts";
import { Board } from "../solve/board.ts";
import { type Deduction, deductions } from "../solve/deduce.ts";
import { proveByChain } from "../solve/proof.ts";
import { findTwoFillings } from "../solve/search.ts";
import type { MarupekeMove, MarupekePuzzle, MarupekeState, Technique } from "../types.ts";
import { describeDeduction } from "./explain.ts";
import { findMistake, type Mistake } from "./mistake.ts";
import { describeForce, makeGhost, makePage, narrateProof, type Page } from "./narrate.ts";

const NUDGES: Readonly<Record<Technique, string>> = {
  pair: "Two equal marks side by side force a cell",
  gap: "Two equal marks with a gap between them force a cell",
  triangle: "One mark would force two more, and so three in a line. Try a cell",
  corner: "Three equal marks in an L can lead to three in a line. Try a cell",
  chain: "Suppose a mark and follow what it forces. Try a cell",
  nested: "This takes a supposition inside a supposition. Try a cell",
  search: "Only trial and error is left. Try a cell",
  choice: "This puzzle has more than one solution. You may choose a mark",
};

/** A mark that was guessed far ahead of the rest has a long proof. Past this many pages, the verdict comes first. */
const MAX_PAGES_BEFORE_VERDICT = 20;

/** A page that points at the row of a place, and at no cell of it in particular. */
function pointAtRow(shape: Shape, position: Grid, place: number, lead: string): Page {
  const row = rowOf(shape, place);
  const places = shape.places.filter((other) => rowOf(shape, other) === row && position[other] !== BLOCK);
  return makePage(shape, `${lead} in row ${row + 1}.`, places);
}

function narrateStep(shape: Shape, position: Grid, step: Deduction, budget: Budget): Page[] {
  const { place, mark } = step;
  const [name, wrong] = [namePlace(shape, place), opposite(mark)];
  const opening = `Suppose that ${name} is ${SYMBOLS[wrong]}.`;
  switch (step.technique) {
    case "pair":
    case "gap":
      return [
        makePage(shape, `${describeForce(shape, step)}.`, [place, ...step.from], [makeGhost(shape, place, mark)]),
      ];
    case "corner": {
      // An explanation cites the pattern, but a hint does not expect the player to know it.
      const board = new Board(shape, position, budget);
      board.load(position);
      return narrateProof(shape, proveByChain(board, place, wrong), opening);
    }
    case "search": {
      const text = `By trial and error, every way of going on from ${SYMBOLS[wrong]} in ${name} fails. There are too many to show.`;
      return [makePage(shape, text, [place], [{ ...makeGhost(shape, place, wrong), isSupposed: true }])];
    }
    case "choice":
      return [makePage(shape, `Either mark in ${name} leads to a solution.`, [place])];
    default:
      return narrateProof(shape, step.proof, opening);
  }
}

function hintAtStep(shape: Shape, position: Grid, step: Deduction, budget: Budget): Hint<MarupekeMove> {
  const { place, mark, technique } = step;
  const [name, move] = [namePlace(shape, place), makeGhost(shape, place, mark)];
  const conclusion = "length" in step ? `So ${name} cannot be ${SYMBOLS[opposite(mark)]}. ` : "";
  const pages = [
    pointAtRow(shape, position, place, NUDGES[technique]),
    ...narrateStep(shape, position, step, budget),
    makePage(shape, `${conclusion}Write ${move.mark} in ${name}.`, [place], [move]),
  ];
  return { ...splitPages(pages), cells: describeDeduction(shape, step).cells, move, technique };
}

/** The proof against a wrong mark ignores the player's other wrong marks, and says so where a ghost covers one. */
function narrateMistake(shape: Shape, position: Grid, { place, proof }: Mistake): Page[] {
  const [name, mark] = [namePlace(shape, place), SYMBOLS[position[place]]];
  if (!proof)
    return [makePage(shape, `Only trial and error shows it: every way of going on from ${name} fails.`, [place])];
  const [opening, ...reasons] = narrateProof(shape, proof, `Suppose that your ${mark} in ${name} is right.`);
  const pages = reasons.map((page) => {
    const newest = page.deadEnd ? undefined : page.ghosts?.at(-1);
    const isCovered = newest && SYMBOLS[opposite(position[shape.places[newest.cell]])] === newest.mark;
    return isCovered ? { ...page, text: `${page.text} Ignore your own mark there.` } : page;
  });
  if (proof.links.length === 0) return pages;
  const verdict = makePage(shape, `Your ${mark} in ${name} is wrong. The reason is long, and you may skip it.`, [
    place,
  ]);
  return [...(pages.length > MAX_PAGES_BEFORE_VERDICT ? [verdict] : []), opening, ...pages];
}

function hintAtMistake(shape: Shape, clues: Grid, position: Grid, mistake: Mistake): Hint<MarupekeMove> {
  const { place, proof } = mistake;
  const [name, premises] = [namePlace(shape, place), proof?.premises ?? []];
  const trusted = premises.filter((other) => !isMark(clues[other]));
  const vouching = `That also used your outlined ${trusted.length > 1 ? "marks, but they are" : "mark, but it is"} right.`;
  const pages = [
    pointAtRow(shape, position, place, "There is a mistake"),
    ...narrateMistake(shape, position, mistake),
    ...(trusted.length > 0 ? [makePage(shape, vouching, trusted)] : []),
    makePage(shape, `So the ${SYMBOLS[position[place]]} in ${name} is wrong. Rub out ${name}.`, [place]),
  ];
  const cells = [place, ...premises].map((other) => cellOf(shape, other));
  return { ...splitPages(pages), cells, move: { cell: cells[0], mark: "." } };
}

export function hint(
  puzzle: MarupekePuzzle,
  { rows }: MarupekeState,
  budget = new Budget(),
): Hint<MarupekeMove> | undefined {
  const [shape, position, clues] = [shapeOfRows(rows), parseGrid(rows), parseGrid(puzzle.rows)];
  const [answer, second] = findTwoFillings(shape, position, budget);
  if (!answer) {
    const mistake = findMistake(shape, clues, position, budget);
    return mistake && hintAtMistake(shape, clues, position, mistake);
  }
  if (!position.includes(EMPTY)) return undefined;
  const [step] = deductions(shape, position, answer, !second, budget);
  return hintAtStep(shape, position, step, budget);
}
