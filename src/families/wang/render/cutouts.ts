import type { Picture } from "../../../core/picture.ts";
import { findJoints, layPiece, listTiles, measureExtent } from "../geometry.ts";
import { countCopies, usesTray } from "../rules.ts";
import type { Mates, Piece, Placements, WangPuzzle } from "../types.ts";
import { makeScene } from "./scene.ts";
import { drawBadge, drawTile, TILE } from "./tile-picture.ts";

/** A piece alone, with its top left at the origin and its number on each tile. */
export function piecePicture(piece: Piece, number: number | string, turns = 0, mates?: Mates): Picture {
  const tiles = listTiles(piece, turns);
  const [{ width, height }, joints] = [measureExtent(tiles), findJoints(tiles)];
  const drawn = tiles.map(
    ({ x, y, sides }, k) =>
      drawTile(sides, x * TILE, y * TILE, joints[k], mates) +
      drawBadge(`${number}`, (x + 0.5) * TILE, (y + 0.5) * TILE),
  );
  return { width: width * TILE, height: height * TILE, description: `Piece ${number}.`, markup: drawn.join("") };
}

/** A piece that a solver moves, as it is first shown. */
interface LoosePiece {
  readonly piece: number;
  readonly turns?: number;
  readonly link?: string;
}

/** Pieces with many copies all come as often as the most used one, so that their number gives nothing away. */
export function listLoosePieces(puzzle: WangPuzzle, solution: Placements): LoosePiece[] {
  const { start = [] } = puzzle;
  if (!usesTray(puzzle)) {
    const { cells } = makeScene(puzzle, undefined);
    return start.flatMap((one) => (one.fixed ? [] : { ...one, link: cells[layPiece(puzzle, one)[0].cell]?.link }));
  }
  const countUses = (placements: Placements, piece: number): number =>
    placements.filter((one) => one.piece === piece).length;
  const most = Math.max(...solution.map(({ piece }) => countUses(solution, piece)));
  const givens = start.filter(({ fixed }) => fixed);
  return countCopies(puzzle).flatMap((count, piece) =>
    Array.from({ length: Math.min(count - countUses(givens, piece), most) }, () => ({ piece })),
  );
}

export function cutouts(puzzle: WangPuzzle, solution: Placements): Picture[] {
  return listLoosePieces(puzzle, solution).map(({ piece, turns, link }) =>
    piecePicture(puzzle.pieces[piece], link ?? piece, turns, puzzle.mates),
  );
}
