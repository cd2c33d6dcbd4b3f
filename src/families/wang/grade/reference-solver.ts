import type { Budget } from "../../../core/search/budget.ts";
import { listCells } from "../geometry.ts";
import type { Model, Move, Tiling } from "../solve/model.ts";
import { keepBorderColorsOut, openPosition } from "../solve/opening.ts";
import type { Position } from "../solve/position.ts";
import { explore } from "../solve/search.ts";

// The reference solver, which reasons as a person does: forced cells, forced pieces, suppositions that fail at once,
// and only then guesses. It knows the answer, so it tries just the wrong faces, and luck plays no part in its effort.
// Complexity is defined by this solver: a change here changes every grade.

/** A wrong move that was ruled out. */
interface Trial {
  /** The placements that showed it wrong. */
  readonly effort: number;
  /** The suppositions held at once: 1 if forced moves alone refute it. */
  readonly depth: number;
}

interface Deduction extends Move {
  /** What was ruled out since the last step. */
  readonly trials: readonly Trial[];
  /** A tiling with another face there, if the move is a mere choice. */
  readonly rival?: Tiling;
}

/** Mental play is defined without the count of border colours, which takes pencil and paper. */
export function referenceOpening(model: Model, budget: Budget): Position {
  const position = openPosition(model, budget);
  if (typeof position === "string") throw new RangeError(`The puzzle has no solution: ${position}.`);
  if (!model.puzzle.mental) keepBorderColorsOut(position);
  return position;
}

/** Suppositions up to this deep are tried in every cell. A deeper guess is made in one cell only. */
export const MAX_SHALLOW = 3;

/** Whether the position fails with at most `spare` further suppositions, each in the cell that has fewest faces. */
function failsWithin(position: Position, spare: number): boolean {
  const finding = position.settle();
  if (finding !== "open") return finding !== "full";
  const [{ cell }, then] = [position, position.now];
  for (let face = position.face; spare > 0; face = position.nextFace(cell, face)) {
    if (face < 0) return true;
    position.place(cell, face);
    const fails = failsWithin(position, spare - 1);
    position.undo(then);
    if (!fails) break;
  }
  return false;
}

function refutation(position: Position, cell: number, face: number, depth: number): Trial | undefined {
  const [then, before] = [position.now, position.placements];
  position.place(cell, face);
  const fails = failsWithin(position, depth - 1);
  position.undo(then);
  return fails ? { effort: position.placements - before, depth } : undefined;
}

/**
 * Rules out wrong faces, in the cells with fewest first, until a move is forced or nothing more fails. It goes a
 * supposition deeper only when a whole round has ruled out nothing.
 */
function suppose(position: Position, answer: Tiling, mostDepth: number): Trial[] {
  const trials: Trial[] = [];
  for (let depth = 1, known = 0; depth <= mostDepth; depth = trials.length > known ? 1 : depth + 1) {
    known = trials.length;
    const counts = listCells(position.model.puzzle).map((cell) =>
      position.isEmpty(cell) ? position.countAt(cell) : 0,
    );
    for (const cell of [...counts.keys()].filter((cell) => counts[cell] > 0).sort((a, b) => counts[a] - counts[b])) {
      for (const face of position.facesAt(cell)) {
        const trial = face !== answer[cell] && refutation(position, cell, face, depth);
        if (!trial) continue;
        trials.push(trial);
        position.exclude(cell, face);
      }
      if (position.look() !== "open") return trials;
    }
  }
  return trials;
}

function reachesTiling(position: Position, reach: { depth: number }): boolean {
  for (const isFull of explore(position, reach)) if (isFull) return true;
  return false;
}

/** Follows each wrong face of a cell to its end. */
function guess(position: Position, cell: number, answer: Tiling, trials: Trial[]): Deduction {
  const then = position.now;
  for (const face of position.facesAt(cell).filter((face) => face !== answer[cell])) {
    const [before, reach] = [position.placements, { depth: 0 }];
    position.place(cell, face);
    const rival = reachesTiling(position, reach) ? position.tiling : undefined;
    position.undo(then);
    if (rival) return { cell, face: answer[cell], trials, rival };
    trials.push({ effort: position.placements - before, depth: Math.max(reach.depth, MAX_SHALLOW) + 1 });
  }
  return { cell, face: answer[cell], trials };
}

/**
 * The steps to an answer. Each is given before it is made. It stops early where a step would need more suppositions
 * than `mostDepth` allows.
 */
function* deductions(position: Position, answer: Tiling, mostDepth = Infinity): Generator<Deduction> {
  for (let finding = position.look(); finding !== "full"; finding = position.look()) {
    const trials = finding === "open" ? suppose(position, answer, Math.min(mostDepth, MAX_SHALLOW)) : [];
    const isOpen = finding === "open" && position.look() === "open";
    if (isOpen && mostDepth <= MAX_SHALLOW) return;
    const step: Deduction = isOpen
      ? guess(position, position.cell, answer, trials)
      : { cell: position.cell, face: position.face, trials };
    yield step;
    position.place(step.cell, step.face);
  }
}

export interface Measure {
  readonly effort: number;
  readonly depth: number;
  readonly steps: number;
  readonly forced: number;
  /** If the solver did not finish: the cells in which an answer's placement would help it. */
  readonly stuck?: readonly number[];
}

/** Without notes, a supposed placement has to be kept in mind too. */
const MENTAL_WEIGHT = 2;

/** Runs the solver from a position, which it uses up. It is stuck at a second solution, or past `mostDepth`. */
export function measure(position: Position, answer: Tiling, mostDepth = Infinity): Measure {
  const { puzzle } = position.model;
  const total = { effort: 0, depth: 0, steps: 0, forced: 0 };
  for (const { trials, rival } of deductions(position, answer, mostDepth)) {
    if (rival) return { ...total, stuck: listCells(puzzle).filter((cell) => rival[cell] !== answer[cell]) };
    total.effort += 1 + (puzzle.mental ? MENTAL_WEIGHT : 1) * trials.reduce((sum, { effort }) => sum + effort, 0);
    total.depth = trials.reduce((most, { depth }) => Math.max(most, depth), total.depth);
    total.steps++;
    if (trials.length === 0) total.forced++;
  }
  const stuck = listCells(puzzle).filter((cell) => position.isEmpty(cell));
  return stuck.length > 0 ? { ...total, stuck } : total;
}
