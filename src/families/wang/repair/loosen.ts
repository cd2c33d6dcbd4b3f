import { Budget, withinBudget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { countArea } from "../generate/draft.ts";
import { BLANK, listSides, makeBlanksWild, mapSides, SIDES, WILD } from "../geometry.ts";
import { countCopies } from "../rules.ts";
import { solutions } from "../solve/solve.ts";
import type { Placements, WangPuzzle } from "../types.ts";

// Finds tilings that nearly suit a puzzle, by letting go of few of its parts. A side that is let go matches anything,
// and a given may lie anywhere.

const MAX_TILINGS_A_TRY = 6;
const STEPS_A_TRY = 5_000_000;
/** What all the tries of one kind may spend. */
const STEPS_A_STAGE = 60_000_000;
const GREEDY_RUNS = 6;

/** A side of a piece, by its index in `listSides`, or a given, by its index in `start`. */
type Part = { readonly piece: number; readonly side: number } | { readonly given: number };

export interface NearTiling {
  readonly solution: Placements;
  /** Whether the tiling may not suit a side of a piece. */
  isLoose(piece: number, side: number): boolean;
}

/** The puzzle with a blank tile for each cell that its pieces cannot cover. */
export function fillArea(puzzle: WangPuzzle): WangPuzzle {
  const { width, height, pieces } = puzzle;
  const area = countArea(puzzle, countCopies(puzzle));
  const blanks = Array.from({ length: Math.max(0, width * height - area) }, () => SIDES.map(() => BLANK));
  return { ...puzzle, pieces: [...pieces, ...blanks.map((sides) => ({ sides, count: 1 }))] };
}

function tryWithout(puzzle: WangPuzzle, parts: readonly Part[], budget: Budget, steps = STEPS_A_TRY): NearTiling[] {
  const loose = new Set(parts.map((part) => ("piece" in part ? `${part.piece} ${part.side}` : part.given)));
  const isLoose = (piece: number, side: number): boolean => loose.has(`${piece} ${side}`);
  const loosened = makeBlanksWild({
    ...puzzle,
    pieces: puzzle.pieces.map((piece, k) => mapSides(piece, (side, index) => (isLoose(k, index) ? WILD : side))),
    start: puzzle.start?.map((placement, k) => (loose.has(k) ? { ...placement, fixed: false } : placement)),
  });
  const [own, found] = [new Budget({ steps, onProgress: () => budget.check() }), [] as NearTiling[]];
  const search = (): void => {
    for (const solution of solutions(loosened, own))
      if (found.push({ solution, isLoose }) === MAX_TILINGS_A_TRY) return;
  };
  withinBudget(search, () => undefined);
  budget.spend(own.spent + 100 * puzzle.pieces.length);
  return found;
}

/** A minimal correction set: it lets go of all the parts, and takes each back if a tiling is left. */
function takeBack(puzzle: WangPuzzle, parts: readonly Part[], budget: Budget): NearTiling[] {
  let [loosened, found] = [parts, tryWithout(puzzle, parts, budget)];
  for (const part of found.length > 0 ? parts : []) {
    const fewer = loosened.filter((other) => other !== part);
    const next = tryWithout(puzzle, fewer, budget, Math.min(STEPS_A_TRY, STEPS_A_STAGE / parts.length));
    if (next.length > 0) [loosened, found] = [fewer, next];
  }
  return found;
}

/** What a search gives for each of some items in turn, until a stage's steps are spent. */
function collect<Item, Found>(items: Iterable<Item>, search: (item: Item) => Found[], budget: Budget): Found[] {
  const [found, end] = [[] as Found[], budget.spent + STEPS_A_STAGE];
  for (const item of items) {
    if (budget.spent > end) break;
    found.push(...search(item));
  }
  return found;
}

/**
 * Some of the puzzle's own tilings. If it has none, this lets go of one whole piece or given, or else of two, or else
 * of all, and takes back what it can in random orders.
 */
export function listNearTilings(puzzle: WangPuzzle, random: Random, budget: Budget): NearTiling[] {
  const own = tryWithout(puzzle, [], budget, 10 * STEPS_A_STAGE);
  if (own.length > 0) return own;
  const units: Part[][] = [
    ...(puzzle.start ?? []).flatMap(({ fixed }, given) => (fixed ? [[{ given }]] : [])),
    ...puzzle.pieces.map((one, piece) => listSides(one).map((_, side) => ({ piece, side }))),
  ];
  function* listPairs(): Generator<Part[]> {
    for (const [k, one] of units.entries()) for (const other of units.slice(0, k)) yield [...one, ...other];
  }
  const keepEnough = (choices: Iterable<Part[]>): Part[][] =>
    collect(choices, (parts) => (tryWithout(puzzle, parts, budget).length > 0 ? [parts] : []), budget);
  let enough = keepEnough(units);
  if (enough.length === 0) enough = keepEnough(listPairs());
  const orders = Array.from({ length: GREEDY_RUNS }, () =>
    enough.length > 0 ? enough.map((parts) => random.shuffle([...parts])) : [random.shuffle([...units]).flat()],
  );
  return collect(orders.flat(), (parts) => takeBack(puzzle, parts, budget), budget);
}
