import { Budget, withinBudget } from "../src/core/search/budget.ts";
import { Random } from "../src/core/search/random.ts";
import { countInLayers } from "../src/families/wang/count/layered-count.ts";
import { Model } from "../src/families/wang/solve/model.ts";
import { openSolvable } from "../src/families/wang/solve/opening.ts";
import type { Position } from "../src/families/wang/solve/position.ts";
import { findOneTiling } from "../src/families/wang/solve/restarts.ts";
import { explore, needsSearch, searchWithPauses } from "../src/families/wang/solve/search.ts";
import type { WangPuzzle } from "../src/families/wang/types.ts";
import { parsePuzzle } from "../src/index.ts";
import { planted } from "./baseline/planted.ts";
import { mustAgree, type Row } from "./measure.ts";

/** A search gives up on a board after this many steps. */
const MAX_STEPS = 300_000_000;

/** Gives the number of tilings that it found. */
type Search = (position: Position) => number;

function tally(lots: Iterable<unknown> = [], most = Infinity): number {
  let tilings = 0;
  for (const lot of lots) {
    tilings += typeof lot === "number" ? lot : Number(Boolean(lot));
    if (tilings >= most) break;
  }
  return tilings;
}

const WHOLE = { index: 0, of: 1 };
const SEARCHES = {
  backtracking: (position) => tally(explore(position)),
  "backtracking to a tiling": (position) => tally(explore(position), 1),
  "the best scan": (position) => tally(searchWithPauses(position)),
  "the best scan to a tiling": (position) => tally(searchWithPauses(position), 1),
  "clause learning": (position) => tally(searchWithPauses(position), 1),
  restarts: ({ model, budget }) => tally([findOneTiling(model, budget)]),
  // A count that is told of so low a limit neither merges nor halves.
  layers: (position) => tally(countInLayers(position, 1, WHOLE)),
  merging: (position) => tally(countInLayers(position, Infinity, WHOLE)),
} satisfies Record<string, Search>;

const plant = (boards: number, make: (random: Random) => WangPuzzle): WangPuzzle[] =>
  Array.from({ length: boards }, (_, seed) => make(new Random(seed)));

const RACES: readonly (readonly [string, WangPuzzle[], ours: keyof typeof SEARCHES, rival: keyof typeof SEARCHES])[] = [
  ["3 framed 6×6 in 11 colours", plant(3, (random) => planted(6, 7, random, true)), "the best scan", "backtracking"],
  [
    "Ammann's tiles on 24×24",
    [parsePuzzle("Ammann 16", { size: 24 }) as WangPuzzle],
    "clause learning",
    "backtracking to a tiling",
  ],
  [
    "10 framed 10×6",
    plant(10, (random) => planted({ width: 10, height: 6 }, 4, random, true, 4)),
    "restarts",
    "the best scan to a tiling",
  ],
  ["2 framed 14×14", plant(2, (random) => planted(14, 3, random, true)), "restarts", "backtracking to a tiling"],
  ["a planted 5×5 in 4 colours", plant(1, (random) => planted(5, 4, random)), "layers", "the best scan"],
  [
    "a planted 6×4 in 2 colours, by halves",
    plant(1, (random) => planted({ width: 6, height: 4 }, 2, random)),
    "merging",
    "layers",
  ],
  [
    "a 5×4 in 2 colours with 4 spare tiles",
    plant(1, (random) => ({ ...planted({ width: 6, height: 4 }, 2, random), width: 5 })),
    "merging",
    "layers",
  ],
];

function race(puzzles: readonly WangPuzzle[], search: Search): { seconds: number; counts: (number | undefined)[] } {
  const before = process.cpuUsage();
  const counts = puzzles.map((puzzle) => {
    const budget = new Budget({ steps: MAX_STEPS });
    const position = openSolvable(new Model(puzzle, budget), budget);
    needsSearch(position);
    return withinBudget(
      () => search(position),
      () => undefined,
    );
  });
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, counts };
}

/** Each Wang search, on boards for which it is kept, against the search that would have to take its place. */
export async function* wangSearches(): AsyncGenerator<Row> {
  for (const [boards, puzzles, name, baseline] of RACES) {
    const [ours, theirs] = [race(puzzles, SEARCHES[name]), race(puzzles, SEARCHES[baseline])];
    mustAgree(
      boards,
      ours.counts,
      theirs.counts.map((count, k) => count ?? ours.counts[k] ?? "none"),
    );
    const unfinished = theirs.counts.filter((count) => count === undefined).length;
    const remark = unfinished > 0 ? `the baseline gave up on ${unfinished}` : undefined;
    yield { what: `${name}, on ${boards}`, ours: ours.seconds, baseline, theirs: theirs.seconds, remark };
  }
}
