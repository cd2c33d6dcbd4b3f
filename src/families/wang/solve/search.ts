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

/**
 * Stops at each tiling, with the position full. It makes forced moves, and otherwise tries each face of the cell that
 * has fewest. `reach.depth` rises to the most guesses held at once. The caller takes the position back.
 */
export function* explore(position: Position, reach = { depth: 0 }): Generator<void> {
  /** For each guess: the time before it, its cell and its face. */
  const guesses: number[] = [];
  for (;;) {
    const finding = position.settle();
    if (finding === "full") yield;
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

/** The best scan, if it promises to be faster than `explore`. */
function fasterScan(position: Position, budget: Budget): Scan | undefined {
  const random = new Random("dives");
  if (!canScan(position) || estimate(position, FIRST_DIVES, random) < QUICK_PLACEMENTS) return undefined;
  let [best, least]: [Scan | undefined, number] = [undefined, SCAN_SPEED * estimate(position, DIVES, random)];
  for (const order of scanOrders(position)) {
    const scan = new Scan(position, order, budget);
    const placements = scan.estimate(DIVES, random);
    if (placements < least) [best, least] = [scan, placements];
  }
  return best;
}

/**
 * Stops at each tiling of a position, which it uses up, by the search that suits it.
 * Calling what it gives reads the tiling.
 */
export function* tilings(position: Position, budget: Budget): Generator<() => Tiling> {
  const { model } = position;
  keepBorderColorsOut(position);
  const isOpen = position.settle() === "open";
  const options = (): number => listCells(model.puzzle).reduce((sum, cell) => sum + position.countAt(cell), 0);
  if (isOpen && !model.isFinite && options() <= MAX_OPTIONS_TO_LEARN) return yield* tilingsByLearning(position, budget);
  const scan = isOpen ? fasterScan(position, budget) : undefined;
  if (scan) while (scan.advance(budget)) yield () => scan.tiling;
  else for (const _ of explore(position)) yield () => position.tiling;
}
