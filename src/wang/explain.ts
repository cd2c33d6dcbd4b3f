import { Budget } from "../core/budget.ts";
import type { Settings } from "../core/options.ts";
import type { Step } from "../core/puzzle.ts";
import { capitalised, counted, listed } from "../core/words.ts";
import { nameOf, OFF_BOARD, SIDES, WILD } from "./geometry.ts";
import { Model } from "./model.ts";
import { opening } from "./opening.ts";
import type { Position } from "./position.ts";
import { type Deduction, deductions, referenceOpening, type Trial } from "./reference.ts";
import type { Placement, Placements, WangPuzzle } from "./types.ts";

const SIDE_NAMES = ["north", "east", "south", "west"];
const TURN_NAMES = ["", " turned right", " turned half round", " turned left"];
const MOST_TRIALS_TOLD = 4;

export function pieceWords({ piece, turns = 0 }: Placement): string {
  return `piece ${piece}${TURN_NAMES[turns]}`;
}

function faceWords({ faces, stocks, puzzle, isTurning }: Model, face: number): string {
  const { stock, form, part, sides } = faces[face];
  if (isTurning) return `the turn that shows ${sides[0]} north and ${sides[1]} east`;
  const { index, turns } = stocks[stock].members[0];
  const words = pieceWords({ piece: index, x: 0, y: 0, turns: (turns + form) & 3 });
  return "cells" in puzzle.pieces[index] ? `tile ${part + 1} of ${words}` : words;
}

/** "3 on its north side and 1 on its west side", from the walls and the tiles around a cell. */
function needsOf(position: Position, cell: number): string {
  const { walls, neighbours, faces } = position.model;
  const needs = SIDES.flatMap((side) => {
    const beyond = neighbours[4 * cell + side];
    const facing =
      beyond === OFF_BOARD || position.isEmpty(beyond) ? WILD : faces[position.faceIn(beyond)].sides[side ^ 2];
    const color = walls[4 * cell + side] ?? facing;
    return color === WILD ? [] : `${color} to the ${SIDE_NAMES[side]}`;
  });
  return listed(needs);
}

function endWords(model: Model, { end, effort, depth }: Trial): string {
  if (!end) return `fails after ${counted(effort, "placement")}, ${depth} deep`;
  const lead = effort > 1 ? `forces ${counted(effort - 1, "more move")} and then leaves` : "leaves";
  const piece = "face" in end ? model.stocks[model.faces[end.face].stock].members[0].index : 0;
  return "cell" in end
    ? `${lead} nothing for ${nameOf(model.puzzle, end.cell)}`
    : `${lead} no place for piece ${piece}`;
}

function trialWords(model: Model, { trials, cell }: Deduction): string {
  const here = trials.filter((trial) => trial.cell === cell).sort((a, b) => b.depth - a.depth);
  const told = (here.length > 0 ? here : trials.slice(-1)).slice(0, MOST_TRIALS_TOLD);
  const sentences = told.map(
    (trial) =>
      `${capitalised(faceWords(model, trial.face))} in ${nameOf(model.puzzle, trial.cell)} ${endWords(model, trial)}.`,
  );
  const more = trials.length - told.length;
  return [...sentences, ...(more > 0 ? [`${counted(more, "other trial fails", "other trials fail")} too.`] : [])].join(
    " ",
  );
}

/** A deduction in words, for the position just before it. Its cells start with those that it fills. */
export function stepOf(position: Position, step: Deduction, placement: Placement): Step {
  const { model } = position;
  const { technique, cell, face } = step;
  const name = nameOf(model.puzzle, cell);
  const what = model.isTurning || model.faces[face].tiles.length > 1 ? faceWords(model, face) : pieceWords(placement);
  const needs = needsOf(position, cell);
  const texts = {
    "forced-cell": () =>
      `Forced cell: ${needs ? `${name} needs ${needs}, and only ${what} is left for it` : `only ${what} is left for ${name}`}.`,
    "forced-piece": () =>
      `Forced piece: piece ${placement.piece} must be used, and has one place left. Put ${what} in ${name}.`,
    supposition: () => `Supposition: ${trialWords(model, step)} That leaves ${what} in ${name}.`,
    guess: () => `Guess: ${trialWords(model, step)} That leaves ${what} in ${name}.`,
    choice: () => `Choice: ${name} can be filled in more than one way, so the puzzle is not proper. Take ${what}.`,
  };
  const around = SIDES.map((side) => model.neighbours[4 * cell + side]).filter(
    (other) => other !== OFF_BOARD && !position.isEmpty(other),
  );
  return {
    technique,
    text: texts[technique](),
    cells: [...new Set([cell, ...model.spread(cell, face).map((move) => move.cell), ...around])],
  };
}

/** The placement that a step makes, from the answer's placements by cell. */
export function placementFor(
  model: Model,
  { cell, face }: Deduction,
  placements: readonly (Placement | undefined)[],
): Placement {
  return placements[model.isTurning ? cell : model.spread(cell, face)[0].cell] as Placement;
}

export function explain(puzzle: WangPuzzle, solution: Placements, _?: Settings, budget = new Budget()): Step[] {
  const model = new Model(puzzle, budget);
  const [position, answer] = [referenceOpening(model, budget), model.tilingOf(solution)];
  const placements = model.placementsOf(answer, solution);
  return Array.from(deductions(position, answer), (step) =>
    stepOf(position, step, placementFor(model, step, placements)),
  );
}

/** The shortest reason at hand why a puzzle that has no solution has none. */
export function whyUnsolvable(puzzle: WangPuzzle, budget: Budget): string {
  const model = new Model(puzzle, budget);
  const position = opening(model, budget);
  if (typeof position === "string") return position;
  const before = position.placements;
  const finding = position.settle();
  const forced = position.placements - before;
  const lead = forced > 0 ? `after ${counted(forced, "forced move")}, ` : "";
  if (finding === "no-place")
    return `${lead}piece ${model.stocks[model.faces[position.face].stock].members[0].index} must be used, and fits nowhere`;
  if (finding !== "no-face") return "a complete search finds no way to cover the board";
  const [name, needs] = [nameOf(puzzle, position.cell), needsOf(position, position.cell)];
  const none = model.isTurning ? "no turn of its tile fits" : "no piece that is left fits";
  return lead + (needs ? `${name} needs ${needs}, and ${none}` : `${none} in ${name}`);
}
