import type { Size } from "../../../core/contract/options.ts";
import { type Frame, hasWritingRoom, type PrintView } from "../../../core/contract/print.ts";
import type { Sketch } from "../../../core/contract/sketch.ts";
import { BLACK, element, label, type Picture, placePicture, WHITE } from "../../../core/picture.ts";
import { namePiece } from "../../../core/words.ts";
import { layPiece, listTiles, makeTilesKey } from "../geometry.ts";
import type { WangMove, WangState } from "../play.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { drawScene, findLeastTile, INSET_SHARE, layOut, TRAY_SHARE } from "./board-picture.ts";
import { makeScene, type Scene } from "./scene.ts";
import { drawPiece } from "./tile-picture.ts";

/** In points. */
const MAX_TILE = 84;
const MAX_FIGURE_TILE = 48;
const MAX_KEY_CELL = 32;
/** A solver writes four numbers and a letter in a cell, so it is this many times a cell for one mark. */
const WRITING_ROOM = 1.8;

/** A drawing that is laid out and not yet drawn. `size` is that of the board's tiles. */
interface Plan extends Size {
  readonly size: number;
  draw(sketch?: Sketch<WangMove>): Picture;
}

/** Lays something out for a size of tile, with its pieces beside the board or below it. */
type Planner = (frame: Frame, size: number, isBeside: boolean) => Plan;

function planScene(scene: Scene): Planner {
  return (frame, size, isBeside) => {
    const layout = layOut(scene, frame, size, isBeside);
    return { width: layout.width, height: layout.height, size, draw: (sketch) => drawScene(scene, layout, sketch) };
  };
}

/** A Shuffle: an empty board with the givens, and beside or below it the pieces as they lie at the start. */
function planShuffle(puzzle: WangPuzzle): Planner {
  const empty = { ...makeScene({ ...puzzle, start: puzzle.start?.filter(({ fixed }) => fixed) }), tray: [] };
  return (frame, size, isBeside) => {
    const smaller = Math.max(findLeastTile(puzzle.mates, frame), TRAY_SHARE * size);
    const [board, pieces] = [planScene(empty)(frame, size, false), planScene(makeScene(puzzle))(frame, smaller, false)];
    const gap = 0.35 * size;
    const [x, y] = isBeside ? [board.width + gap, 0] : [(board.width - pieces.width) / 2, board.height + gap];
    const extent = {
      width: Math.max(board.width, x + pieces.width),
      height: Math.max(board.height, y + pieces.height),
    };
    const draw = (): Picture => {
      const drawn = board.draw();
      return { ...drawn, ...extent, markup: drawn.markup + placePicture(pieces.draw(), x, y) };
    };
    return { ...extent, size, draw };
  };
}

/**
 * The plan with the largest tiles that fits the frame. If none does, a figure keeps to the frame's width and
 * grows taller, and a puzzle keeps to the frame's shape, so that it loses least if it has to be shrunk.
 */
function fitPlan(planner: Planner, frame: Frame, leastTile: number): Plan {
  const least = Math.max(leastTile, WRITING_ROOM * frame.minCell);
  const overflow = ({ width, height }: Size): number => Math.max(width / frame.width, height / frame.height);
  for (let size = Math.max(least, frame.minCell > 0 ? MAX_TILE : MAX_FIGURE_TILE); ; size = Math.max(least, size - 1)) {
    const [below, beside] = [false, true].map((isBeside) => planner(frame, size, isBeside));
    const best = overflow(beside) < overflow(below) ? beside : below;
    if (overflow(best) <= 1) return best;
    if (size > least) continue;
    if (frame.minCell === 0) return best.width <= frame.width ? best : below;
    return fitPlan(
      planner,
      { ...frame, width: 1.15 * frame.width + 1, height: 1.15 * Math.abs(frame.height) + 1 },
      least,
    );
  }
}

function fitScene(scene: Scene, frame: Frame): Plan {
  return fitPlan(
    planScene(scene),
    frame,
    findLeastTile(scene.puzzle.mates, frame) / (scene.hasInsets ? INSET_SHARE : 1),
  );
}

/** The pieces of a Shuffle and the tiles of Rotation Only fill their board, so those puzzles need more room to answer in. */
function fitPuzzle(puzzle: WangPuzzle, frame: Frame): Plan {
  const mode = hasWritingRoom(frame) ? puzzle.mode : undefined;
  if (mode === "shuffle") return fitPlan(planShuffle(puzzle), frame, findLeastTile(puzzle.mates, frame));
  return fitScene({ ...makeScene(puzzle), hasInsets: mode === "rotation-only" }, frame);
}

/** The letters alone, unless they leave something open: how a piece is turned, or which of two equal pieces it is. */
function drawKey(puzzle: WangPuzzle, solution: Placements, frame: Frame): Picture {
  const { pieces, rotations, mode, width, height } = puzzle;
  const scene = makeScene(puzzle, solution);
  const looks = new Set(pieces.map((piece) => makeTilesKey(listTiles(piece))));
  if (rotations || mode === "rotation-only" || looks.size < pieces.length) return fitScene(scene, frame).draw();
  const room = Math.min((frame.width - 2) / width, (frame.height - 2) / height);
  const size = Math.max(2.4 * frame.minType, Math.min(room, MAX_KEY_CELL));
  const squares = scene.cells.map((tile, cell) => {
    const [x, y] = [1 + (cell % width) * size, 1 + Math.floor(cell / width) * size];
    const pen = { fill: tile?.isGiven ? "#d2d2d2" : WHITE, stroke: BLACK, "stroke-width": frame.minLine };
    const letter = label(tile?.name ?? "", x + size / 2, y + size / 2, size / 2, {
      fill: BLACK,
      "font-weight": "bold",
    });
    return element("rect", { x, y, width: size, height: size, ...pen }) + letter;
  });
  const description = `The pieces, row by row: ${scene.cells.map((tile) => tile?.name).join(", ")}.`;
  return { width: width * size + 2, height: height * size + 2, description, markup: squares.join("") };
}

/** Pieces with many copies all come as often as the most used one, so that their number gives nothing away. */
function drawCutouts(puzzle: WangPuzzle, solution: Placements, frame: Frame): Picture[] {
  const [{ start = [], pieces }, scene] = [puzzle, makeScene(puzzle)];
  const board = { size: fitPuzzle(puzzle, frame).size, frame, mates: puzzle.mates };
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
    mode === "shuffle" && "Rearrange the pieces.",
    mode !== "rotation-only" && (rotations ? "Pieces may be turned." : "Pieces may not be turned."),
    loop !== "none" && "Dashed borders wrap round.",
    ...mates.map(([head, tail]) => `${head} meets ${tail}.`),
    mental && "Use a pen: every move is final.",
    usesTray(puzzle) && puzzle.pieces.some(({ count }) => count === undefined) && "∞ means as many as you like.",
  ].filter((note) => typeof note === "string");
}

export const print: PrintView<WangPuzzle, Placements> = {
  puzzle: (puzzle, frame) => fitPuzzle(puzzle, frame).draw(),
  answer: (puzzle, solution, frame) => fitScene(makeScene(puzzle, solution), frame).draw(),
  key: (puzzle, [solution], frame) => drawKey(puzzle, solution, frame),
  step: (puzzle, { placements }: WangState, sketch: Sketch<WangMove>, frame) =>
    fitScene(makeScene({ ...puzzle, start: placements }), frame).draw(sketch),
  pieces: drawCutouts,
  notes: listNotes,
  // A piece is copied by hand where a screen moves it, and a wrong one is rubbed out.
  slowdown: 1.5,
};
