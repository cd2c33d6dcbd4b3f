import { cellAt, listTiles, neighbourOf, SIDES, WILD, wallColors } from "../geometry.ts";
import { makeMeet } from "../mates.ts";
import { isTiling, layAll, mayTurn } from "../rules.ts";
import type { Placements, Sides, WangPuzzle } from "../types.ts";

/** A tile of a protoset, and the piece that shows it after some turns. */
export interface Prototype {
  readonly piece: number;
  readonly turns: number;
  readonly sides: Sides;
}

function dropRepeats(prototypes: readonly Prototype[]): Prototype[] {
  const seen = new Set<string>();
  return prototypes.filter(({ sides }) => seen.size < seen.add(`${sides}`).size);
}

/** The different single tiles, unturned. */
export function listPrototypes(pieces: WangPuzzle["pieces"]): Prototype[] {
  const tiles = pieces.map((piece) => listTiles(piece));
  return dropRepeats(tiles.flatMap(([{ sides }, second], piece) => (second ? [] : { piece, turns: 0, sides })));
}

/** The solution that a puzzle carries, if its pieces turn and that solution is a tiling. */
export function findTurnedSolution(puzzle: WangPuzzle): Placements | undefined {
  return mayTurn(puzzle) && puzzle.solution && isTiling(puzzle, puzzle.solution) ? puzzle.solution : undefined;
}

/** The different single tiles as they lie. A wildcard takes the colour that it meets, or else one of its own. */
export function listPrototypesAsSolved(puzzle: WangPuzzle, solution: Placements): Prototype[] {
  const [cells, walls] = [layAll(puzzle, solution), wallColors(puzzle)];
  const unused =
    1 +
    Math.max(
      0,
      ...(puzzle.mates ?? []).flat(),
      ...cells.flatMap((tile) => tile?.sides.filter((color) => color !== WILD) ?? []),
    );
  const singles = solution.filter(({ piece }) => listTiles(puzzle.pieces[piece]).length === 1);
  const prototypes = singles.map(({ piece, x, y, turns = 0 }) => {
    const cell = cellAt(puzzle, x, y);
    const sides = SIDES.map((side) => {
      const colors = [
        cells[cell]?.sides[side],
        walls[4 * cell + side],
        makeMeet(puzzle.mates)(cells[neighbourOf(puzzle, cell, side)]?.sides[side ^ 2]),
      ];
      return colors.find((color) => typeof color === "number") ?? unused + 4 * cell + side;
    });
    return { piece, turns, sides };
  });
  return dropRepeats(prototypes);
}
