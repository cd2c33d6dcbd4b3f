import { layPiece } from "../../../families/wang/geometry.ts";
import type { WangMove, WangState } from "../../../families/wang/play.ts";
import { makeScene } from "../../../families/wang/render/scene.ts";
import { mayTurn } from "../../../families/wang/rules.ts";
import type { Placements, WangPuzzle } from "../../../families/wang/types.ts";
import type { FamilyView } from "../view.ts";
import { Board } from "./board.tsx";
import { LESSONS } from "./lessons.ts";

function controls(puzzle: WangPuzzle): string {
  const rules = makeScene(puzzle, undefined).legend.join(" ").replace("numbered in [ ]", "with a black label");
  if (puzzle.mode === "rotation-only") return `${rules} Tap a tile to turn it.`;
  return `${rules} Drag a piece, or tap it and then a cell.${mayTurn(puzzle) ? " Tap it twice to turn it." : ""}`;
}

export const wangView: FamilyView<WangPuzzle, WangState, WangMove, Placements> = {
  Board,
  motto: "Lay the tiles so that touching sides match.",
  controls,
  keys: "Move with the arrows and act with Enter. R turns, L locks, and Delete lifts.",
  lessons: LESSONS,
  stateAfter(puzzle, solution, steps) {
    const done = new Set([
      ...steps.map(({ cells }) => cells[0]),
      ...(puzzle.start ?? []).flatMap((one) => (one.fixed ? layPiece(puzzle, one)[0].cell : [])),
    ]);
    return { placements: solution.filter((one) => layPiece(puzzle, one).some(({ cell }) => done.has(cell))) };
  },
};
