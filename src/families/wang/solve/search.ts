import { Random } from "../../../core/search/random.ts";
import { tilingsByLearning } from "./clauses.ts";
import type { Tiling } from "./model.ts";
import { keepBorderColorsOut } from "./opening.ts";
import { NONE, type Option, type Position } from "./position.ts";
import { canScan, Scan, scanOrders } from "./row-scan.ts";

/** Past this many pairs of a cell and a face, clauses would take too much memory. */
const MAX_OPTIONS_TO_LEARN = 150_000;
/** A search of fewer placements is over before scans could be compared. */
const QUICK_PLACEMENTS = 30_000;
const [FIRST_DIVES, DIVES] = [24, 1000];
/** How many tiles a scan places while `explore` places one. */
const SCAN_SPEED = 20;

/** How many guesses `explore` makes between two pauses. */
const GUESSES_A_PAUSE = 4096;

/**
 * Backtracking with forced moves, which branches on the cell with the fewest faces. It yields true at each tiling, with
 * the position full, and false now and then as a pause. `reach.depth` rises to the most guesses held at once. The
 * caller takes the position back.
 */
export function* explore(position: Position, reach = { depth: 0 }): Generator<boolean> {
  /** For each guess that is held, the options that it has yet to try. */
  const guesses: Option[][] = [];
  for (let made = 1; ; made++) {
    const need = position.propagate();
    if (need === NONE || made % GUESSES_A_PAUSE === 0) yield need === NONE;
    let untried: Option[] | undefined = need === NONE ? [] : position.listOptions(need).reverse();
    while (untried.length === 0) {
      untried = guesses.pop();
      if (!untried) return;
      position.restore();
    }
    reach.depth = Math.max(reach.depth, guesses.push(untried));
    position.save();
    position.place(untried.pop() as Option);
  }
}

/** Knuth's estimate of the placements that `explore` makes: random dives, each weighted by the choices that it had. */
export function estimate(position: Position, dives: number, random: Random): number {
  let total = 0;
  for (let dive = 0; dive < dives; dive++) {
    position.save();
    for (let weight = 1, before = position.placements; ; ) {
      const need = position.propagate();
      total += weight * (position.placements - before);
      if (need === NONE || position.optionCount(need) === 0) break;
      [weight, before] = [weight * position.optionCount(need), position.placements];
      position.place(random.pick(position.listOptions(need)));
    }
    position.restore();
  }
  return total / dives;
}

/** Makes all the moves that need no search. True if the board is then neither full nor at a dead end. */
export function needsSearch(position: Position): boolean {
  keepBorderColorsOut(position);
  const need = position.propagate();
  return need !== NONE && position.optionCount(need) > 0;
}

/** Whether `explore` promises to be done before other searches could be set up. */
export function isQuick(position: Position, random = new Random("dives")): boolean {
  return estimate(position, FIRST_DIVES, random) < QUICK_PLACEMENTS;
}

/** The best scan, if it promises to be faster than `explore`. */
function findFasterScan(position: Position): Scan | undefined {
  const random = new Random("dives");
  if (!canScan(position) || isQuick(position, random)) return undefined;
  let [best, least]: [Scan | undefined, number] = [undefined, SCAN_SPEED * estimate(position, DIVES, random)];
  for (const order of scanOrders(position)) {
    const scan = new Scan(position, order);
    const placements = scan.estimate(DIVES, random);
    if (placements < least) [best, least] = [scan, placements];
  }
  return best;
}

/** Whether a position, once forced moves are made, is searched by clause learning. */
export function suitsLearning(position: Position): boolean {
  const options = position.listEmptyCells().reduce((sum, cell) => sum + position.optionCount(cell), 0);
  return !position.model.isFinite && options <= MAX_OPTIONS_TO_LEARN;
}

/**
 * Stops at each tiling of a position, which it uses up, by the search that suits it. Calling what it gives reads the
 * tiling. Now and then it gives nothing, as a pause.
 */
export function* searchWithPauses(position: Position): Generator<(() => Tiling) | undefined> {
  const isOpen = needsSearch(position);
  if (isOpen && suitsLearning(position)) return yield* tilingsByLearning(position);
  const scan = isOpen ? findFasterScan(position) : undefined;
  if (!scan) for (const isFull of explore(position)) yield isFull ? () => position.tiling : undefined;
  else
    for (let outcome = scan.advance(); outcome !== "done"; outcome = scan.advance())
      yield outcome === "found" ? () => scan.tiling : undefined;
}
