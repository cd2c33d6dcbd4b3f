import { Budget } from "../core/budget.ts";
import type { Hint } from "../core/family.ts";
import { pieceWords, placementFor, stepOf } from "./explain.ts";
import { cellAt, nameOf } from "./geometry.ts";
import { Model, type Tiling } from "./model.ts";
import { cellsUnder, isFinished, type WangMove, type WangState } from "./play.ts";
import { type Deduction, deductions, referenceOpening } from "./reference.ts";
import { countsOf, usesTray } from "./rules.ts";
import { tilingsOf } from "./solve.ts";
import type { Placement, Placements, WangPuzzle } from "./types.ts";

const NUDGES: Readonly<Record<Deduction["technique"], string>> = {
  "forced-cell": "Only one thing fits",
  "forced-piece": "A piece that must be used has one place left,",
  supposition: "Try what could go",
  guess: "It takes a guess that is followed to its end. Few things fit",
  choice: "This puzzle has more than one solution. You may choose what goes",
};

function isRight(model: Model, answer: Tiling, placement: Placement): boolean {
  const move = model.moveOf(placement);
  return move !== undefined && answer[move.cell] === move.face;
}

function mistake(puzzle: WangPuzzle, wrong: Placement): Hint<WangMove> {
  const cells = cellsUnder(puzzle, wrong);
  const name = nameOf(puzzle, cells[0]);
  const texts = [
    "A piece on the board is wrong.",
    `No solution has ${pieceWords(wrong)} in ${name} with the rest.`,
    `${wrong.fixed ? "Unlock" : "Lift"} the piece in ${name}.`,
  ];
  return { texts, cells, move: wrong.fixed ? { lock: cells[0] } : { lift: cells[0] } };
}

/** The move that brings about a placement: a turn, a piece from the tray, or one that lies wrongly elsewhere. */
function moveTo(model: Model, answer: Tiling, board: Placements, place: Placement): [move: WangMove, words: string] {
  const { puzzle } = model;
  const name = nameOf(puzzle, cellsUnder(puzzle, place)[0]);
  if (model.isTurning) {
    const [now] = board.filter(({ x, y }) => x === place.x && y === place.y);
    const by = ((place.turns ?? 0) - (now.turns ?? 0)) & 3;
    return [
      { turn: cellAt(puzzle, place.x, place.y), by },
      `Turn the tile in ${name} ${["", "right", "half round", "left"][by]}.`,
    ];
  }
  const copies = board.filter(({ piece }) => piece === place.piece);
  const source =
    copies.length < countsOf(puzzle)[place.piece] ? undefined : copies.find((copy) => !isRight(model, answer, copy));
  if (!source) return [{ place }, `Put ${pieceWords(place)} in ${name}.`];
  const [from] = cellsUnder(puzzle, source);
  return [{ place, from }, `Move the piece in ${nameOf(puzzle, from)} to ${name}, as ${pieceWords(place)}.`];
}

/**
 * With a tray, the player has chosen all that lies on the board, and the next step follows from it. In the other
 * modes only givens and locked pieces are known, and the hint is the first step that the board does not show yet.
 */
export function hint(puzzle: WangPuzzle, state: WangState, budget = new Budget()): Hint<WangMove> | undefined {
  if (isFinished(puzzle, state)) return undefined;
  const model = new Model(puzzle, budget);
  const known = state.placements.filter(({ fixed }) => fixed || usesTray(puzzle));
  const [answer] = tilingsOf(model, budget, known);
  if (!answer) {
    const [other] = tilingsOf(model, budget);
    if (!other) return undefined;
    if (state.failed)
      return { texts: ["A final placement was wrong.", "Start again."], cells: [], move: { restart: true } };
    const [wrong] = known.filter((placement) => !isRight(model, other, placement));
    return mistake(puzzle, wrong);
  }
  const right = state.placements.filter((placement) => isRight(model, answer, placement));
  const [shown, placements] = [model.tilingOf(right), model.placementsOf(answer, right)];
  const position = referenceOpening(model, budget, known);
  for (const step of deductions(position, answer)) {
    if (shown[step.cell] === step.face) continue;
    const place = placementFor(model, step, placements);
    const { text, cells } = stepOf(position, step, place);
    const [move, words] = moveTo(model, answer, state.placements, place);
    return { texts: [`${NUDGES[step.technique]} in ${nameOf(puzzle, step.cell)}.`, text, words], cells, move };
  }
  return undefined;
}
