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

export function distinctForms(forms: readonly (readonly Tile[])[]): (readonly Tile[])[] {
  const keys = forms.map(makeTilesKey);
  return forms.filter((_, k) => keys.indexOf(keys[k]) === k);
}

function trayStocks(puzzle: WangPuzzle): Stock[] {
  const counts = countCopies(puzzle);
  const stocks: { count: number; forms: (readonly Tile[])[]; members: Stock["members"][number][] }[] = [];
  const known = new Map<string, { stock: (typeof stocks)[number]; form: number }>();
  puzzle.pieces.forEach((piece, index) => {
    if (counts[index] === 0) return;
    const same = known.get(makeTilesKey(listTiles(piece)));
    if (same) {
      same.stock.count += counts[index];
      same.stock.members.push({ index, turns: -same.form & 3 });
      return;
    }
    const forms = distinctForms((puzzle.rotations ? [0, 1, 2, 3] : [0]).map((turns) => listTiles(piece, turns)));
    const stock = { count: counts[index], forms, members: [{ index, turns: 0 }] };
    stocks.push(stock);
    for (const [form, tiles] of forms.entries()) known.set(makeTilesKey(tiles), { stock, form });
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
      forms: distinctForms(forms),
      members: group.map((index) => ({ index, turns: start[index].turns ?? 0 })),
    };
  });
}

export function listStocks(puzzle: WangPuzzle): Stock[] {
  return puzzle.mode === "rotation-only" ? turningStocks(puzzle) : trayStocks(puzzle);
}
