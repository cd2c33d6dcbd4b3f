import { listTiles, makeTilesKey, turnedSides } from "../geometry.ts";
import { countCopies, turningGroups } from "../rules.ts";
import type { Tile, WangPuzzle } from "../types.ts";

/** Pieces that look the same, as one supply. In Rotation Only: the tiles that turn together. */
export interface Stock {
  readonly count: number;
  /** Its different orientations. Form k is k turns on from form 0. In Rotation Only, x and y are the board's. */
  readonly forms: readonly (readonly Tile[])[];
  /** Its pieces, or indexes into `start`, each with the turns that bring it to form 0. */
  readonly members: readonly { readonly index: number; readonly turns: number }[];
}

/** Gathers the pieces that look the same, in some turn if `mayTurn`. In Rotation Only these are not the stocks. */
export function gatherPieces(puzzle: WangPuzzle, mayTurn = puzzle.rotations): Stock[] {
  const counts = countCopies(puzzle);
  const stocks: { count: number; forms: (readonly Tile[])[]; members: Stock["members"][number][] }[] = [];
  const known = new Map<string, { stock: (typeof stocks)[number]; form: number }>();
  puzzle.pieces.forEach((piece, index) => {
    if (counts[index] === 0) return;
    const stock: (typeof stocks)[number] = { count: 0, forms: [], members: [] };
    for (let turns = 0; turns < (mayTurn ? 4 : 1); turns++) {
      const tiles = listTiles(piece, turns);
      const key = makeTilesKey(tiles);
      const way = known.get(key) ?? { stock, form: stock.forms.push(tiles) - 1 };
      known.set(key, way);
      if (turns > 0) continue;
      way.stock.count += counts[index];
      way.stock.members.push({ index, turns: -way.form & 3 });
      if (way.stock !== stock) return;
    }
    stocks.push(stock);
  });
  return stocks;
}

function turningStocks(puzzle: WangPuzzle): Stock[] {
  const { start = [], pieces } = puzzle;
  return turningGroups(puzzle).map((group) => {
    const tiles = group
      .map((index) => start[index])
      .map(({ piece, x, y, turns }) => ({ x, y, sides: listTiles(pieces[piece], turns)[0].sides }));
    const forms = [0, 1, 2, 3].map((turns) =>
      tiles.map((tile) => ({ ...tile, sides: turnedSides(tile.sides, turns) })),
    );
    return {
      count: Infinity,
      forms: [...new Map(forms.map((turned) => [makeTilesKey(turned), turned])).values()],
      members: group.map((index) => ({ index, turns: start[index].turns ?? 0 })),
    };
  });
}

export function listStocks(puzzle: WangPuzzle): Stock[] {
  return puzzle.mode === "rotation-only" ? turningStocks(puzzle) : gatherPieces(puzzle);
}
