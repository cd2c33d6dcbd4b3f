import { cellAt, listCells, loopsAcross, loopsDown, pointOf } from "../geometry.ts";
import type { Board } from "../types.ts";

/** A turn and a shift that take a board onto itself. */
export interface Motion {
  readonly turns: number;
  /** Where each cell goes. */
  readonly cells: readonly number[];
}

/** Where a point goes when the whole board is turned clockwise. */
export function turnedPoint({ width, height }: Board, x: number, y: number, turns: number): [x: number, y: number] {
  const images: [number, number][] = [
    [x, y],
    [height - 1 - y, x],
    [width - 1 - x, height - 1 - y],
    [y, width - 1 - x],
  ];
  return images[turns];
}

/** Each shift along the board's loops, no shift first. */
export function listShifts(board: Board): [dx: number, dy: number][] {
  const span = { width: loopsAcross(board) ? board.width : 1, height: loopsDown(board) ? board.height : 1 };
  return listCells(span).map((cell) => [cell % span.width, Math.floor(cell / span.width)]);
}

/** The board's own motions, the one that moves nothing first. */
export function listMotions(board: Board): Motion[] {
  const isSquare = board.width === board.height && loopsAcross(board) === loopsDown(board);
  return (isSquare ? [0, 1, 2, 3] : [0, 2]).flatMap((turns) => {
    const turned = listCells(board).map((cell) =>
      turnedPoint(board, pointOf(board, cell).x, pointOf(board, cell).y, turns),
    );
    return listShifts(board).map(([dx, dy]) => ({
      turns,
      cells: turned.map(([x, y]) => cellAt(board, x + dx, y + dy)),
    }));
  });
}
