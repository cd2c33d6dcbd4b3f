import type { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import type { Placements } from "../types.ts";
import type { Model, Tiling } from "./model.ts";
import { openPosition } from "./opening.ts";
import { NONE, type Position } from "./position.ts";
import { canScan, Scan, scanOrders } from "./row-scan.ts";
import { isQuick, needsSearch, searchWithPauses, suitsLearning } from "./search.ts";

// The time to a first tiling has a heavy tail: one early mistake can hide all tilings for hours. So short searches in
// random orders take turns with the complete one, which alone can show that there is no tiling. The draws are seeded.

/** The placements of the shortest runs. A scan's are many times cheaper. */
const SCAN_RUN = 20_000;
const DIVE_RUN = 500;
/** What restarts spend before the complete search begins, and then for each step of it. */
const HEAD_START_STEPS = 20_000_000;
const SHARE_OF_RESTARTS = 0.3;
const STREWN_ROUNDS = 24;

/** The Luby sequence, 1 1 2 1 1 2 4 1…, from k = 1. It is within a logarithm of the best schedule for any tail. */
function luby(k: number): number {
  const power = 2 ** Math.floor(Math.log2(k + 1));
  return k + 1 === power ? power / 2 : luby(k + 1 - power);
}

/** Backtracking that tries faces in a random order, until the position has made `end` placements. */
function dive(position: Position, random: Random, end: number): Tiling | undefined {
  const need = position.propagate();
  if (need === NONE) return position.tiling;
  for (const option of random.shuffle(position.listOptions(need))) {
    if (position.placements > end) break;
    const tiling = position.suppose(option, () => dive(position, random, end));
    if (tiling) return tiling;
  }
  return undefined;
}

/** The outcomes of ever more runs: a scan in each order of cells in turn, and then a dive. */
function* runRestarts(position: Position): Generator<Tiling | undefined, never> {
  const random = new Random("restarts");
  const scans = canScan(position) ? scanOrders(position).map((order) => new Scan(position, order)) : [];
  for (let round = 1; ; round++) {
    for (const scan of scans) {
      scan.restart(random);
      yield scan.advance(SCAN_RUN * luby(round)) === "found" ? scan.tiling : undefined;
    }
    yield dive(position, random, position.placements + position.model.cells + DIVE_RUN * luby(round));
  }
}

/**
 * A tiling that differs from draw to draw. Pieces are strewn at random and a short dive goes on from there, with half
 * as many strewn after each failure. The last stock is never strewn. The complete search has the last word.
 */
export function drawTiling(model: Model, random: Random, budget: Budget): Tiling | undefined {
  const position = openPosition(model, budget);
  if (typeof position === "string") return undefined;
  const { cells, stocks } = model;
  const copies = stocks
    .slice(0, -1)
    .flatMap(({ count }, stock) => Array(count > cells ? 1 : count).fill(cells + stock));
  for (let round = 0; round < STREWN_ROUNDS; round++) {
    const depth = position.save();
    for (const kind of random.shuffle(copies).slice(0, Math.ceil(copies.length / 2 ** (round / 2)))) {
      const option = random.pick(position.listOptions(kind));
      if (option !== undefined && position.suppose(option, () => position.findDeadEnd()) === NONE)
        position.place(option);
    }
    const tiling = dive(position, random, position.placements + cells + DIVE_RUN);
    if (tiling) return tiling;
    position.restore(depth);
  }
  return findOneTiling(model, budget);
}

/** Some tiling that has the placements, by default the givens. It is always the same one. */
export function findOneTiling(model: Model, budget: Budget, placements?: Placements): Tiling | undefined {
  const [position, spare] = [0, 1].map(() => openPosition(model, budget, placements));
  if (typeof position === "string" || typeof spare === "string") return undefined;
  const mayStall = needsSearch(spare) && !suitsLearning(spare) && !isQuick(spare);
  const [restarts, complete] = [runRestarts(spare), searchWithPauses(position)];
  for (let credit = HEAD_START_STEPS; ; ) {
    const before = budget.spent;
    if (mayStall && credit > 0) {
      const tiling = restarts.next().value;
      if (tiling) return tiling;
      credit -= budget.spent - before;
    } else {
      const { done, value: read } = complete.next();
      if (done || read) return read?.();
      credit += SHARE_OF_RESTARTS * (budget.spent - before);
    }
  }
}
