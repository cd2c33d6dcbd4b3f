import type { Frame, PrintView } from "../../../core/contract/print.ts";
import type { Sketch } from "../../../core/contract/sketch.ts";
import { nameSquare } from "../../../core/grid/coordinates.ts";
import { element, label, type Picture, placePicture } from "../../../core/picture.ts";
import { findJoints, listTiles, measureExtent } from "../geometry.ts";
import type { WangMove, WangState } from "../play.ts";
import { usesTray } from "../rules.ts";
import type { Placements, Tile, WangPuzzle } from "../types.ts";
import { listLoosePieces } from "./cutouts.ts";
import { drawBoard, measureBoard, spellPiece } from "./print-board.ts";
import { drawLetter, drawTile, type TileStyle, TYPE_SHARE } from "./print-tile.ts";
import { makeScene, type Scene } from "./scene.ts";

/** In points. */
const MAX_TILE = 84;
const MAX_FIGURE_TILE = 48;
/** The tray's tiles are only looked at, so they may be this much smaller than the board's. */
const TRAY_SHARE = 0.8;
/** A solver writes four numbers and a letter in a cell, so it is this many times a cell for one mark. */
const WRITING_ROOM = 1.8;

/** A piece alone, with room for its outline. */
export function drawPiece(tiles: readonly Tile[], letter: string, style: TileStyle): Picture {
  const [{ width, height }, joints, { size }] = [measureExtent(tiles), findJoints(tiles), style];
  const drawn = tiles.map(({ x, y, sides }, k) => {
    const [left, top] = [1.5 + x * size, 1.5 + y * size];
    return drawTile(sides, left, top, joints[k], style) + drawLetter(letter, left, top, false, style);
  });
  return {
    width: width * size + 3,
    height: height * size + 3,
    description: `Piece ${letter}.`,
    markup: drawn.join(""),
  };
}

export function findLeastTile({ mates }: Pick<WangPuzzle, "mates">, { minType }: Frame): number {
  return (minType / TYPE_SHARE) * (mates?.length ? 1.14 : 1);
}

interface Arrangement {
  readonly board: TileStyle;
  readonly tray: TileStyle;
  /** The top left of each piece of the tray. */
  readonly places: readonly (readonly [x: number, y: number])[];
  readonly boardLeft: number;
  readonly width: number;
  readonly height: number;
}

/** Shelf packing: the tray's pieces in rows, beside the board or below it. */
function arrange(puzzle: WangPuzzle, scene: Scene, frame: Frame, size: number, isBeside: boolean): Arrangement {
  const board = { size, frame, mates: puzzle.mates };
  const tray = { ...board, size: Math.max(findLeastTile(puzzle, frame), TRAY_SHARE * size) };
  const [[boardWidth, boardHeight], gap] = [measureBoard(puzzle, scene, board), 0.16 * tray.size];
  const left = isBeside ? boardWidth + 2 * gap : 0;
  const places: [number, number][] = [];
  let [x, y] = [left, isBeside ? 0 : boardHeight + 2 * gap];
  let [right, bottom] = [0, 0];
  for (const { tiles, count } of scene.tray) {
    const extent = measureExtent(tiles);
    const [width, height] = [extent.width * tray.size + 3, extent.height * tray.size + 3];
    if (x > left && x + width > frame.width) [x, y] = [left, bottom + gap];
    places.push([x, y]);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height + (count === "×1" ? 0 : 1.5 * frame.minType));
    x += width + gap;
  }
  const width = Math.max(boardWidth, right);
  const shift = isBeside ? 0 : (width - right) / 2;
  return {
    board,
    tray,
    places: places.map(([x, y]) => [x + shift, y]),
    boardLeft: isBeside ? 0 : (width - boardWidth) / 2,
    width,
    height: Math.max(boardHeight, bottom),
  };
}

/**
 * The arrangement with the largest tiles that fits the frame. If none does, a figure keeps to the frame's width and
 * grows taller, and a puzzle keeps to the frame's shape, so that it loses least if it has to be shrunk.
 */
function fitScene(puzzle: WangPuzzle, scene: Scene, frame: Frame): Arrangement {
  const least = Math.max(findLeastTile(puzzle, frame), WRITING_ROOM * frame.minCell);
  const overflow = ({ width, height }: Arrangement): number => Math.max(width / frame.width, height / frame.height);
  for (let size = Math.max(least, frame.minCell > 0 ? MAX_TILE : MAX_FIGURE_TILE); ; size = Math.max(least, size - 1)) {
    const [below, beside] = [false, true].map((isBeside) => arrange(puzzle, scene, frame, size, isBeside));
    const best = overflow(beside) < overflow(below) ? beside : below;
    if (overflow(best) <= 1) return best;
    if (size > least) continue;
    if (frame.minCell === 0) return best.width <= frame.width ? best : below;
    return fitScene(puzzle, scene, {
      ...frame,
      width: 1.15 * frame.width + 1,
      height: 1.15 * Math.abs(frame.height) + 1,
    });
  }
}

function drawScene(puzzle: WangPuzzle, scene: Scene, frame: Frame, sketch?: Sketch<WangMove>): Picture {
  const { board, tray, places, boardLeft, width, height } = fitScene(puzzle, scene, frame);
  const drawn = drawBoard(puzzle, scene, board, sketch);
  const pieces = scene.tray.map(({ tiles, piece, count }, k) => {
    const [[x, y], picture] = [places[k], drawPiece(tiles, spellPiece(piece), tray)];
    const outline = { x: x + 1.5, y: y + 1.5, width: picture.width - 3, height: picture.height - 3, fill: "none" };
    return [
      placePicture(picture, x, y),
      sketch?.pieces?.includes(piece) ? element("rect", { ...outline, stroke: "#000000", "stroke-width": 3 }) : "",
      count === "×1"
        ? ""
        : label(count, x + picture.width / 2, y + picture.height + 0.7 * frame.minType, 1.3 * frame.minType),
    ].join("");
  });
  return { ...drawn, width, height, markup: placePicture(drawn, boardLeft, 0) + pieces.join("") };
}

function drawStep(puzzle: WangPuzzle, { placements }: WangState, sketch: Sketch<WangMove>, frame: Frame): Picture {
  return drawScene(puzzle, makeScene({ ...puzzle, start: placements }, undefined), frame, sketch);
}

function drawPieces(puzzle: WangPuzzle, solution: Placements, frame: Frame): Picture[] {
  const { board } = fitScene(puzzle, makeScene(puzzle, undefined), frame);
  return listLoosePieces(puzzle, solution).map(({ piece, turns, link }) =>
    drawPiece(
      listTiles(puzzle.pieces[piece], turns),
      puzzle.mode === "rotation-only" ? (link ?? "") : spellPiece(piece),
      board,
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

function reword(text: string): string {
  return text
    .replace(" Faded tiles are not settled yet.", "")
    .replace(/\b(pieces) (\d+(?:(?:, | and )\d+)*)|\b(piece) (\d+)/gi, (all) =>
      all.replace(/\d+/g, (piece) => spellPiece(Number(piece))),
    )
    .replace(/\((\d+),(\d+)\)/g, (_, x, y) => nameSquare(Number(x), Number(y)));
}

export const print: PrintView<WangPuzzle, Placements> = {
  puzzle: (puzzle, frame) => drawScene(puzzle, makeScene(puzzle, undefined), frame),
  answer: (puzzle, solution, frame) => drawScene(puzzle, makeScene(puzzle, solution), frame),
  step: drawStep,
  pieces: drawPieces,
  notes: listNotes,
  reword,
};
