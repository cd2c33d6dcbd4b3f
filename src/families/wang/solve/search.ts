import type { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import { listCells } from "../geometry.ts";
import { tilingsByLearning } from "./clauses.ts";
import type { Tiling } from "./model.ts";
import { keepBorderColorsOut } from "./opening.ts";
import type { Position } from "./position.ts";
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
  /** For each guess: the time before it, its cell and its face. */
  const guesses: number[] = [];
  for (let made = 1; ; made++) {
    const finding = position.settle();
    if (finding === "full" || made % GUESSES_A_PAUSE === 0) yield finding === "full";
    if (finding === "open") reach.depth = Math.max(reach.depth, guesses.push(position.now, position.cell, -1) / 3);
    for (;;) {
      const top = guesses.length - 3;
      if (top < 0) return;
      position.undo(guesses[top]);
      guesses[top + 2] = position.nextFace(guesses[top + 1], guesses[top + 2]);
      if (guesses[top + 2] >= 0) break;
      for (let k = 0; k < 3; k++) guesses.pop();
    }
    position.place(guesses[guesses.length - 2], guesses[guesses.length - 1]);
  }
}

/** Knuth's estimate of the placements that `explore` makes. */
export function estimate(position: Position, dives: number, random: Random): number {
  const then = position.now;
  let total = 0;
  for (let dive = 0; dive < dives; dive++) {
    for (let weight = 1, before = position.placements; ; ) {
      const finding = position.settle();
      total += weight * (position.placements - before);
      if (finding !== "open") break;
      const faces = position.facesAt(position.cell);
      [weight, before] = [weight * faces.length, position.placements];
      position.place(position.cell, random.pick(faces));
    }
    position.undo(then);
  }
  return total / dives;
}

/** Whether `explore` promises to be done before other searches could be set up. */
export function isQuick(position: Position, random = new Random("dives")): boolean {
  return estimate(position, FIRST_DIVES, random) < QUICK_PLACEMENTS;
}

/** The best scan, if it promises to be faster than `explore`. */
function fasterScan(position: Position, budget: Budget): Scan | undefined {
  const random = new Random("dives");
  if (!canScan(position) || isQuick(position, random)) return undefined;
  let [best, least]: [Scan | undefined, number] = [undefined, SCAN_SPEED * estimate(position, DIVES, random)];
  for (const order of scanOrders(position)) {
    const scan = new Scan(position, order, budget);
    const placements = scan.estimate(DIVES, random);
    if (placements < least) [best, least] = [scan, placements];
  }
  return best;
}

/** Whether a position, once forced moves are made, is searched by clause learning. */
export function suitsLearning(position: Position): boolean {
  const { model } = position;
  return (
    !model.isFinite &&
    listCells(model.puzzle).reduce((sum, cell) => sum + position.countAt(cell), 0) <= MAX_OPTIONS_TO_LEARN
  );
}

/**
 * Stops at each tiling of a position, which it uses up, by the search that suits it. Calling what it gives reads the
 * tiling. Now and then it gives nothing, as a pause.
 */
export function* searchWithPauses(position: Position, budget: Budget): Generator<(() => Tiling) | undefined> {
  keepBorderColorsOut(position);
  const isOpen = position.settle() === "open";
  if (isOpen && suitsLearning(position)) return yield* tilingsByLearning(position, budget);
  const scan = isOpen ? fasterScan(position, budget) : undefined;
  if (!scan) for (const isFull of explore(position)) yield isFull ? () => position.tiling : undefined;
  else
    for (let outcome = scan.advance(budget); outcome !== "done"; outcome = scan.advance(budget))
      yield outcome === "found" ? () => scan.tiling : undefined;
}

/** The same without the pauses. */
export function* tilings(position: Position, budget: Budget): Generator<() => Tiling> {
  for (const read of searchWithPauses(position, budget)) if (read) yield read;
}
