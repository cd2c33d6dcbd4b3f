import type { Settings } from "../src/core/contract/options.ts";
import { Random } from "../src/core/search/random.ts";
import type { WangGrade, WangPuzzle } from "../src/families/wang/types.ts";
import { planted } from "./baseline/planted.ts";
import { built, type Row } from "./measure.ts";
import { fewestRowscanPlacements, satConflicts } from "./outside.ts";
import { median, rankCorrelation } from "./statistics.ts";

const { generateBatch } = await built<typeof import("../src/batch/index.ts")>("workshop.js");
const { periods, wang } = await built<typeof import("../src/families/wang/index.ts")>("wang.js");

type Graded = WangPuzzle & { readonly grade: WangGrade };

async function make(options: Settings): Promise<Graded[]> {
  const puzzles: unknown[] = [];
  for await (const puzzle of generateBatch("wang", { seed: 1, ...options })) puzzles.push(puzzle);
  return puzzles as Graded[];
}

async function conflictsOf(puzzles: readonly WangPuzzle[], shuffles = 3): Promise<number[]> {
  const conflicts: number[] = [];
  for (const puzzle of puzzles) conflicts.push(await satConflicts(puzzle, shuffles));
  return conflicts;
}

/** Complexity against SAT conflicts. The baseline is a figure that needs no solver. */
export async function* wangComplexity(): AsyncGenerator<Row> {
  const classes = [
    [4, 4],
    [4, 5],
    [5, 5],
    [5, 6],
    [5, 7],
  ];
  const all: { complexity: number; conflicts: number; tiles: number }[][] = [];
  for (const [size, colors] of classes) {
    const puzzles = [
      ...(await make({ size, colors, count: 20 })),
      ...(await make({ size, colors, count: 20, level: "hard" })),
    ];
    const conflicts = await conflictsOf(puzzles, 5);
    all.push(
      puzzles.map(({ grade, start = [] }, k) => ({
        complexity: grade.complexity,
        conflicts: conflicts[k],
        tiles: size * size - start.length,
      })),
    );
  }
  const row = (what: string, measured: (typeof all)[number]): Row => {
    const conflicts = measured.map((one) => one.conflicts);
    const [ours, theirs] = [measured.map((one) => one.complexity), measured.map((one) => one.tiles)].map((values) =>
      rankCorrelation(values, conflicts),
    );
    return { what: `Complexity against SAT conflicts, ${what}`, ours, baseline: "empty cells", theirs, unit: "" };
  };
  yield row("200 puzzles", all.flat());
  for (const [k, [size, colors]] of classes.entries()) yield row(`40 of ${size}×${size} in ${colors} colours`, all[k]);
}

const PUZZLES = 11;

/** Puzzles with givens are left out, since rowscan.c knows none. */
export async function* wangHardness(): AsyncGenerator<Row> {
  for (const colors of [5, 6]) {
    const plain: WangPuzzle[] = [];
    for (let k = 0; plain.length < 3 * PUZZLES; k++) {
      const puzzle = planted(5, colors, new Random("plain", k));
      if (wang.count(puzzle, { limit: 2 }).solutions === 1) plain.push(puzzle);
    }
    const theirs = [median(await conflictsOf(plain)), median(plain.map(fewestRowscanPlacements))];
    const repeating = (puzzles: readonly WangPuzzle[]): string => {
      const found = puzzles
        .map((puzzle) => periods(puzzle, { maxPeriod: 2, maxArea: 4 }))
        .filter(({ witness }) => witness);
      return `${found.length} of ${puzzles.length}`;
    };
    const off = { minPeriod: 1, minArea: 1 };
    const ways = { effort: { effort: true }, "effort, no period filter": { effort: true, ...off } };
    for (const [name, options] of Object.entries(ways)) {
      const puzzles = (await make({ colors, count: PUZZLES, ...options })).filter(({ start }) => !start);
      const [what, baseline] = [`5×5 in ${colors} colours, ${name}`, "planted"];
      const remark = `short periods in ${repeating(puzzles)}, against ${repeating(plain)}`;
      yield { what, ours: median(await conflictsOf(puzzles)), baseline, theirs: theirs[0], unit: "conflicts", remark };
      yield {
        what,
        ours: median(puzzles.map(fewestRowscanPlacements)),
        baseline,
        theirs: theirs[1],
        unit: "placements",
      };
    }
  }
}
