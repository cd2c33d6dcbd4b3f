import type { Frame, PrintView } from "../../../core/contract/print.ts";
import type { Sketch } from "../../../core/contract/sketch.ts";
import type { Picture } from "../../../core/picture.ts";
import { namePiece } from "../../../core/words.ts";
import { layPiece, listTiles } from "../geometry.ts";
import type { WangMove, WangState } from "../play.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { drawScene, findLeastTile, type Layout, layOut } from "./board-picture.ts";
import { makeScene, type Scene } from "./scene.ts";
import { drawPiece } from "./tile-picture.ts";

/** In points. */
const MAX_TILE = 84;
const MAX_FIGURE_TILE = 48;
/** A solver writes four numbers and a letter in a cell, so it is this many times a cell for one mark. */
const WRITING_ROOM = 1.8;

/**
 * The layout with the largest tiles that fits the frame. If none does, a figure keeps to the frame's width and
 * grows taller, and a puzzle keeps to the frame's shape, so that it loses least if it has to be shrunk.
 */
function fitScene(scene: Scene, frame: Frame): Layout {
  const least = Math.max(findLeastTile(scene.puzzle.mates, frame), WRITING_ROOM * frame.minCell);
  const overflow = ({ width, height }: Layout): number => Math.max(width / frame.width, height / frame.height);
  for (let size = Math.max(least, frame.minCell > 0 ? MAX_TILE : MAX_FIGURE_TILE); ; size = Math.max(least, size - 1)) {
    const [below, beside] = [false, true].map((isBeside) => layOut(scene, frame, size, isBeside));
    const best = overflow(beside) < overflow(below) ? beside : below;
    if (overflow(best) <= 1) return best;
    if (size > least) continue;
    if (frame.minCell === 0) return best.width <= frame.width ? best : below;
    return fitScene(scene, { ...frame, width: 1.15 * frame.width + 1, height: 1.15 * Math.abs(frame.height) + 1 });
  }
}

function printScene(scene: Scene, frame: Frame, sketch?: Sketch<WangMove>): Picture {
  return drawScene(scene, fitScene(scene, frame), sketch);
}

/** Pieces with many copies all come as often as the most used one, so that their number gives nothing away. */
function drawCutouts(puzzle: WangPuzzle, solution: Placements, frame: Frame): Picture[] {
  const [{ start = [], pieces }, scene] = [puzzle, makeScene(puzzle)];
  const { board } = fitScene(scene, frame);
  if (!usesTray(puzzle))
    return start.flatMap((one) => {
      const name = scene.cells[layPiece(puzzle, one)[0].cell]?.name ?? "";
      return one.fixed ? [] : drawPiece(listTiles(pieces[one.piece], one.turns), name, board);
    });
  const countUses = (placements: Placements, piece: number): number =>
    placements.filter((one) => one.piece === piece).length;
  const most = Math.max(...solution.map(({ piece }) => countUses(solution, piece)));
  const givens = start.filter(({ fixed }) => fixed);
  return countCopies(puzzle).flatMap((count, piece) =>
    Array.from({ length: Math.min(count - countUses(givens, piece), most) }, () =>
      drawPiece(listTiles(pieces[piece]), namePiece(piece), board),
    ),
  );
}

function listNotes(puzzle: WangPuzzle): string[] {
  const { mode, rotations, loop = "none", mates = [], mental } = puzzle;
  return [
    mode === "rotation-only" && "Turn each tile where it lies.",
    mode === "shuffle" && "Rearrange the pieces on the board.",
    mode !== "rotation-only" && (rotations ? "Pieces may be turned." : "Pieces may not be turned."),
    loop !== "none" && "Dashed borders wrap round.",
    ...mates.map(([head, tail]) => `${head} meets ${tail}.`),
    mental && "Use a pen: every move is final.",
    usesTray(puzzle) && puzzle.pieces.some(({ count }) => count === undefined) && "∞ means as many as you like.",
  ].filter((note) => typeof note === "string");
}

export const print: PrintView<WangPuzzle, Placements> = {
  puzzle: (puzzle, frame) => printScene(makeScene(puzzle), frame),
  answer: (puzzle, solution, frame) => printScene(makeScene(puzzle, solution), frame),
  step: (puzzle, { placements }: WangState, sketch: Sketch<WangMove>, frame) =>
    printScene(makeScene({ ...puzzle, start: placements }), frame, sketch),
  pieces: drawCutouts,
  notes: listNotes,
  // A piece is copied by hand where a screen moves it, and a wrong one is rubbed out.
  slowdown: 1.5,
};
