import { layPiece } from "../../../families/wang/geometry.ts";
import type { WangMove, WangState } from "../../../families/wang/play.ts";
import { mayTurn, usesTray } from "../../../families/wang/rules.ts";
import type { Placements, WangPuzzle } from "../../../families/wang/types.ts";
import type { FamilyView } from "../view.ts";
import { Board } from "./board.tsx";
import { Legend } from "./legend.tsx";
import { LESSONS } from "./lessons.ts";

function controls(puzzle: WangPuzzle, hasHints: boolean): string {
  const { mode, mental, start } = puzzle;
  const moving =
    mode === "rotation-only"
      ? ["Tap a tile to turn it.", !mental && "With Not here on, a tap rules out the way that the tile lies."]
      : [
          mental ? "Tap a piece and then a cell." : "Tap a piece and then a cell, or hold it and drag.",
          mayTurn(puzzle) && "Tap it twice to turn it.",
          !mental && "With Not here on, the same two taps rule it out of the cell.",
        ];
  return [
    ...moving,
    start?.some(({ fixed }) => fixed) && "A tile with a black pin is given.",
    hasHints && !usesTray(puzzle) && "A hint fades the tiles that are not settled yet.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const wangView: FamilyView<WangPuzzle, WangState, WangMove, Placements> = {
  Board,
  Legend,
  motto: "Lay the tiles so that touching sides match.",
  controls,
  // Without a tray the board is always covered, so there it is full once every piece is locked.
  isFull: (puzzle, { placements }) =>
    placements.filter(({ fixed }) => fixed || usesTray(puzzle)).flatMap((one) => layPiece(puzzle, one)).length ===
    puzzle.width * puzzle.height,
  keys: "Move with the arrows and act with Enter. R turns, L locks, and Delete lifts. X rules the piece in hand out of a cell, N turns Not here on or off, and C counts the sides.",
  lessons: LESSONS,
  // One board is one answer, in whatever order its pieces were laid.
  readAnswer: ({ placements }) =>
    placements
      .map(({ piece, x, y, turns = 0 }) => ({ piece, x, y, turns }))
      .sort((a, b) => a.y - b.y || a.x - b.x || a.piece - b.piece),
  stateAfter(puzzle, solution, steps) {
    const done = new Set([
      ...steps.flatMap(({ technique, cells }) => (technique === "counting" ? [] : cells[0])),
      ...(puzzle.start ?? []).flatMap((one) => (one.fixed ? layPiece(puzzle, one)[0].cell : [])),
    ]);
    return { placements: solution.filter((one) => layPiece(puzzle, one).some(({ cell }) => done.has(cell))) };
  },
};
