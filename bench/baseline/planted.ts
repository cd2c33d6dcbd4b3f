import type { Random } from "../../src/core/search/random.ts";
import { makePuzzle } from "../../src/families/wang/rules.ts";
import type { WangPuzzle } from "../../src/families/wang/types.ts";

/**
 * The plain way to make an edge-matching puzzle: colour every edge of a square at random, and cut it into tiles.
 * A framed one may be turned, and has three colours of its own between its border tiles.
 */
export function planted(side: number, colors: number, random: Random, isFramed = false): WangPuzzle {
  const color = (along: number, across: number): number => {
    if (!isFramed) return random.below(colors);
    if (across === 0 || across === side) return 0;
    return along === 0 || along === side - 1 ? 1 + random.below(3) : 4 + random.below(colors);
  };
  const edges = (): number[][] =>
    Array.from({ length: side + 1 }, (_, across) => Array.from({ length: side }, (_, along) => color(along, across)));
  const [level, upright] = [edges(), edges()];
  const pieces = Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return { sides: [level[y][x], upright[x + 1][y], level[y + 1][x], upright[x][y]], count: 1 };
  });
  return makePuzzle({
    width: side,
    height: side,
    pieces: random.shuffle(pieces),
    ...(isFramed ? { rotations: true, frame: 0 } : {}),
  });
}
