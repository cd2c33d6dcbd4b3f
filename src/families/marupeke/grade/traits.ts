import { MAX_SIDE } from "../../../core/grid/rows.ts";
import { scramble } from "../../../core/search/random.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";
import type { MarupekePuzzle, Rows } from "../types.ts";
import { listBreakthroughs } from "./grade.ts";

// A pattern of fewer cells, or a route with fewer breakthroughs, is shared by chance and makes no likeness.
const MIN_IN_PATTERN = 4;
const MIN_IN_HALF = 6;
const MIN_BREAKTHROUGHS = 3;

interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The same text for a pattern of cells in each of its turns and flips: the least of their hashes. */
function describePattern(kind: string, cells: readonly Cell[], width: number, height: number, least: number): string[] {
  if (cells.length < least) return [];
  let lowest = Infinity;
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    // A sum does not depend on the order of the cells, so no image has to be made or sorted.
    let sum = 0;
    for (const { x, y } of cells) {
      const across = symmetry & 1 ? width - 1 - x : x;
      const down = symmetry & 2 ? height - 1 - y : y;
      const place = symmetry & 4 ? down * MAX_SIDE + across : across * MAX_SIDE + down;
      sum += scramble(place + 1) >>> 0;
    }
    lowest = Math.min(lowest, sum);
  }
  return [`${kind}:${Math.min(width, height)}x${Math.max(width, height)} ${lowest}`];
}

function describeHalves(blocks: readonly Cell[], width: number, height: number): string[] {
  const [across, down] = [width >> 1, height >> 1];
  const describe = (left: number, top: number, wide: number, high: number): string[] => {
    const inside = blocks.filter(({ x, y }) => x >= left && x < left + wide && y >= top && y < top + high);
    return describePattern(
      "half",
      inside.map(({ x, y }) => ({ x: x - left, y: y - top })),
      wide,
      high,
      MIN_IN_HALF,
    );
  };
  return [
    ...describe(0, 0, width, down),
    ...describe(0, height - down, width, down),
    ...describe(0, 0, across, height),
    ...describe(width - across, 0, across, height),
  ];
}

function describeOrder(rows: Rows, solution: Rows): string[] {
  const order = listBreakthroughs(rows, solution);
  return order.length < MIN_BREAKTHROUGHS ? [] : [`order:${order}`];
}

/**
 * Near twins share, up to turns and flips: the blocks of the board or of a half of it, the places of the clues, the
 * answer, or the order of their breakthroughs. Only what was added to the draft counts.
 */
export function traits({ rows, solution = rows, grade }: MarupekePuzzle, draft?: MarupekePuzzle): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const [blocks, clues]: Cell[][] = [[], []];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (rows[y][x] !== "." && (draft?.rows[y][x] ?? ".") === ".")
        (rows[y][x] === "#" ? blocks : clues).push({ x, y });
  const layout = describePattern("layout", blocks, width, height, MIN_IN_PATTERN);
  return [
    ...(layout.length > 0 ? layout : [`answer:${SYMMETRIES.canonical(solution).join("/")}`]),
    ...describeHalves(blocks, width, height),
    ...describePattern("clues", clues, width, height, MIN_IN_PATTERN),
    ...(grade?.level === "easy" ? [] : describeOrder(rows, solution)),
  ];
}
