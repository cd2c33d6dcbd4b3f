import type { Size } from "../../src/core/contract/options.ts";
import type { Random } from "../../src/core/search/random.ts";
import { makePuzzle } from "../../src/families/wang/rules.ts";
import type { WangPuzzle } from "../../src/families/wang/types.ts";

/**
 * The plain way to make an edge-matching puzzle: colour every edge of a board at random, and cut it into tiles.
 * A framed one may be turned, and has `rimColors` of its own between its border tiles.
 */
export function planted(
  size: number | Size,
  colors: number,
  random: Random,
  isFramed = false,
  rimColors = 3,
): WangPuzzle {
  const { width, height } = typeof size === "number" ? { width: size, height: size } : size;
  const drawEdges = (lines: number, length: number): number[][] =>
    Array.from({ length: lines + 1 }, (_, across) =>
      Array.from({ length }, (_, along) => {
        if (!isFramed) return random.below(colors);
        if (across === 0 || across === lines) return 0;
        return along === 0 || along === length - 1 ? 1 + random.below(rimColors) : 1 + rimColors + random.below(colors);
      }),
    );
  const [level, upright] = [drawEdges(height, width), drawEdges(width, height)];
  const pieces = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return { sides: [level[y][x], upright[x + 1][y], level[y + 1][x], upright[x][y]], count: 1 };
  });
  return makePuzzle({
    width,
    height,
    pieces: random.shuffle(pieces),
    ...(isFramed ? { rotations: true, frame: 0 } : {}),
  });
}
