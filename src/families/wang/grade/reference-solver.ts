import type { Budget } from "../../../core/search/budget.ts";
import type { Model, Tiling } from "../solve/model.ts";
import { keepBorderColorsOut, openSolvable } from "../solve/opening.ts";
import { type Need, NONE, type Option, type Position } from "../solve/position.ts";
import { explore } from "../solve/search.ts";

// The reference solver, which reasons as a person does: forced cells, forced pieces, suppositions that fail at once,
// and only then guesses. It knows the answer, so it tries just the wrong options, and luck plays no part in its work.
// Complexity is defined by this solver: a change here changes every grade.

/** Suppositions up to this deep are tried in every cell. A deeper guess is made in one cell only. */
export const MAX_SHALLOW = 3;
/** Without notes, a supposed placement has to be kept in mind too. */
const MENTAL_WEIGHT = 2;

/** What it took the reference solver to get as far as it got. */
export interface Work {
  /** Its placements, those that showed an option wrong included. */
  placements: number;
  /** The most suppositions that it held at once: 1 if forced moves alone refuted each. */
  depth: number;
  /** The pieces that it laid for good, and those of them for which it had to rule nothing out. */
  steps: number;
  forced: number;
  /** The cells in which a placement of the answer would help it on. There are none if it finished. */
  stuckCells: readonly number[];
}

/** Mental play is defined without the count of border colours, which takes pencil and paper. */
export function referenceOpening(model: Model, budget: Budget): Position {
  const position = openSolvable(model, budget);
  if (!model.puzzle.mental) keepBorderColorsOut(position);
  return position;
}

/** Whether the position fails with at most `spare` further suppositions, each in the cell that has fewest options. */
function failsWithin(position: Position, spare: number): boolean {
  const need = position.propagate();
  if (need === NONE || (spare === 0 && position.optionCount(need) > 0)) return false;
  return position.listOptions(need).every((option) => position.suppose(option, () => failsWithin(position, spare - 1)));
}

/** Notes that a wrong option was refuted by some placements, with some suppositions held at once. False means stop. */
type OnRefuted = (placements: number, depth: number) => boolean;

/**
 * Rules out wrong options, in the cells with fewest first, until a move is forced or nothing more fails. It goes a
 * supposition deeper only when a whole round has ruled out nothing.
 */
function eliminate(position: Position, answer: Tiling, mostDepth: number, onRefuted: OnRefuted): void {
  for (let depth = 1; depth <= mostDepth; ) {
    let nextDepth = depth + 1;
    for (const cell of position.listEmptyCells().sort((a, b) => position.optionCount(a) - position.optionCount(b))) {
      for (const face of position.facesAt(cell).filter((face) => face !== answer[cell])) {
        const before = position.placements;
        if (!position.suppose(position.optionAt(cell, face), () => failsWithin(position, depth - 1))) continue;
        if (!onRefuted(position.placements - before, depth)) return;
        position.exclude({ cell, face });
        nextDepth = 1;
      }
      if (position.optionCount(position.findNarrowestNeed()) === 1) return;
    }
    depth = nextDepth;
  }
}

/** Follows each wrong option of a need to its end. If one leads to a second tiling, it returns that. */
function exhaust(position: Position, need: Need, right: Option, onRefuted: OnRefuted): Tiling | undefined {
  for (const option of position.listOptions(need).filter((option) => option !== right)) {
    const [before, reach] = [position.placements, { depth: 0 }];
    const rival = position.suppose(option, () => {
      for (const isFull of explore(position, reach)) if (isFull) return position.tiling;
      return undefined;
    });
    if (rival) return rival;
    onRefuted(position.placements - before, Math.max(reach.depth, MAX_SHALLOW) + 1);
  }
  return undefined;
}

/**
 * Runs the solver from a position, which it uses up. It is stuck at a second solution, or past `mostDepth`. It stops
 * early once it has made `enough` placements.
 */
export function measureWork(position: Position, answer: Tiling, mostDepth = Infinity, enough = Infinity): Work {
  const work: Work = { placements: 0, depth: 0, steps: 0, forced: 0, stuckCells: [] };
  const onRefuted: OnRefuted = (placements, depth) => {
    work.placements += (position.model.puzzle.mental ? MENTAL_WEIGHT : 1) * placements;
    work.depth = Math.max(work.depth, depth);
    return work.placements < enough;
  };
  for (let need = position.findNarrowestNeed(); need !== NONE; need = position.findNarrowestNeed()) {
    if (position.optionCount(need) === 1) work.forced++;
    else {
      eliminate(position, answer, Math.min(mostDepth, MAX_SHALLOW), onRefuted);
      need = position.findNarrowestNeed();
    }
    if (work.placements >= enough) break;
    const isForced = position.optionCount(need) === 1;
    if (!isForced && mostDepth <= MAX_SHALLOW) return { ...work, stuckCells: position.listEmptyCells() };
    const right = isForced ? position.listOptions(need)[0] : position.optionAt(need, answer[need]);
    const rival = isForced ? undefined : exhaust(position, need, right, onRefuted);
    if (rival) return { ...work, stuckCells: [...answer.keys()].filter((cell) => rival[cell] !== answer[cell]) };
    position.place(right);
    work.placements++;
    work.steps++;
  }
  return work;
}
