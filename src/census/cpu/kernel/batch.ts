// The "shared" method for one batch of boxes. The components that reach a box of the batch are taken sinks first, so
// each is finished before those that lead to it. relax.ts says what a row holds. Between batches every lane is FAR.

import { componentCount } from "./components";
import { EXIT_BYTES, firstExit, sourceOf, targetOf } from "./exits";
import { firstRow, firstSolved, rows, solvedRows } from "./layout";
import { openList } from "./listing";
import { allocate, LANES, setWord, word } from "./memory";
import { stateCount } from "./ranking";
import { listLive, prepareRounds, STRETCH_BYTES, stretchReaches } from "./reach";
import { FAR, lower, markComponent, markFrom, offerFrom, raise, relaxComponent } from "./relax";
import { finishTally, startTally, tallyRows } from "./tally";

/** The components that reach a box of the batch. */
let live: usize = 0;

export function prepareRelaxation(): void {
  memory.fill(rows, FAR, stateCount * LANES);
  live = allocate(componentCount * 4 + 4);
  prepareRounds();
  openList();
}

export function solvedCount(box: u32): u32 {
  return word(firstSolved, box + 1) - word(firstSolved, box);
}

/** Puts a box in a lane of the next batch. Its solved states have depth 0, and are fresh. */
export function addBox(box: u32, lane: u32): void {
  for (let k = word(firstSolved, box), end = word(firstSolved, box + 1); k < end; k++) {
    store<u8>(rows + word(solvedRows, k) * LANES + lane, 1);
  }
}

/** Takes depths in through a component's exits, or with `marking` set, flags the states that they came from. */
function followExits(component: u32, batch: u32, marking: bool): void {
  for (let exit = firstExit(component), end = firstExit(component + 1); exit < end; ) {
    const stop = min(end, (exit | (STRETCH_BYTES - 1)) + 1);
    if (!stretchReaches(exit, batch)) exit = stop;
    for (; exit < stop; exit += EXIT_BYTES) {
      if (marking) raise(targetOf(exit), markFrom(v128.load(sourceOf(exit))));
      else lower(sourceOf(exit), offerFrom(v128.load(targetOf(exit))));
    }
  }
}

/** Reads a component's rows in order, which brings them into the cache faster than the scattered reads that follow. */
function prefetchRows(component: u32): void {
  const end = rows + word(firstRow, component + 1) * LANES;
  let sum: u32 = 0;
  for (let line = rows + word(firstRow, component) * LANES; line < end; line += 64) sum += load<u32>(line);
  // Without a use of the sum, the compiler would drop the reads.
  setWord(live, componentCount, sum);
}

/** Finds the depths of the boxes added since the last batch, and tallies them. `batch` is its number in the round. */
export function relaxBatch(batch: u32, listBelow: u32, sampleFrom: u32): void {
  const liveCount = listLive(batch, live);
  for (let k: u32 = 0; k < liveCount; k++) {
    const component = word(live, k);
    prefetchRows(component);
    followExits(component, batch, false);
    relaxComponent(component);
    markComponent(component);
    followExits(component, batch, true);
  }
  // Only now is it known which states are leaves.
  startTally();
  for (let k: u32 = 0; k < liveCount; k++) {
    const component = word(live, k);
    tallyRows(word(firstRow, component), word(firstRow, component + 1), listBelow, sampleFrom);
  }
  finishTally();
}
