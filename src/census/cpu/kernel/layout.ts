// Lays a part's graph out for relaxation. Each state gets a row, and a component's rows lie together.
import { boxes, componentCount, components, edgeStarts, edges } from "./graph";
import { allocate, allocateFilled, postIncrement, setWord, takePrefixSums, word } from "./memory";
import { stateCount } from "./ranking";

/** A row has a byte for each box of a batch. Wider rows measure slower, as more of their lanes lie empty. */
export const LANES: u32 = 16;
/** Rows stay near to rank order, for the cache's sake. Within each window of this many they are sorted by out-degree. */
const WINDOW: u32 = 512;

// Four arrays of offsets, indexed by component. Each has one more entry at its end, so component c runs up to entry c + 1.
/** Its rows, by number. */
export let firstRow: usize = 0;
/** The edges inside it, by address. They come in runs of rows of equal degree, each after a word: rows × 16 + degree. */
export let firstRun: usize = 0;
/** The edges that enter it, by index in `entries`: pairs of row addresses, from and to. */
export let firstEntry: usize = 0;
/** The components that those edges come from, by index in `feeders`. */
export let firstFeeder: usize = 0;
export let entries: usize = 0;
export let feeders: usize = 0;
/** For each box, where the rows that solve it start in `solvedRows`, which is in row order. */
export let firstSolved: usize = 0;
export let solvedRows: usize = 0;
/** For each row, its state's rank. */
export let ranks: usize = 0;
export let rows: usize = 0;

export function componentOfRow(row: u32): u32 {
  let first: u32 = 0;
  for (let end = componentCount; end - first > 1; ) {
    const middle = (first + end) >> 1;
    if (word(firstRow, middle) <= row) first = middle;
    else end = middle;
  }
  return first;
}

function innerDegree(state: u32): u32 {
  const own = word(components, state);
  let degree: u32 = 0;
  for (let edge = word(edgeStarts, state); edge < word(edgeStarts, state + 1); edge++) {
    degree += u32(word(components, word(edges, edge)) === own);
  }
  return degree;
}

/** Counting sorts by component and then by degree. Fills `firstRow`, `ranks`, and each state's row and inner degree. */
function orderRows(rowOf: usize, degrees: usize): void {
  for (let state: u32 = 0; state < stateCount; state++) postIncrement(firstRow, word(components, state) + 1);
  takePrefixSums(firstRow + 4, componentCount);
  for (let state: u32 = 0; state < stateCount; state++) {
    setWord(ranks, postIncrement(firstRow, word(components, state) + 1), state);
    store<u8>(degrees + state, innerDegree(state));
  }
  const window = allocate(WINDOW * 4);
  const starts = allocate(10 * 4);
  for (let component: u32 = 0; component < componentCount; component++) {
    const end = word(firstRow, component + 1);
    for (let first = word(firstRow, component); first < end; first += WINDOW) {
      const size = min(WINDOW, end - first);
      for (let degree: u32 = 0; degree < 10; degree++) setWord(starts, degree, 0);
      for (let k: u32 = 0; k < size; k++) {
        setWord(window, k, word(ranks, first + k));
        postIncrement(starts, load<u8>(degrees + word(window, k)));
      }
      takePrefixSums(starts, 10);
      for (let k: u32 = 0; k < size; k++) {
        const state = word(window, k);
        const row = first + postIncrement(starts, load<u8>(degrees + state));
        setWord(ranks, row, state);
        setWord(rowOf, state, row);
      }
    }
  }
}

function indexSolvedRows(): void {
  for (let state: u32 = 0; state < stateCount; state++)
    postIncrement(firstSolved, u32(load<u16>(boxes + 2 * state)) + 1);
  takePrefixSums(firstSolved + 4, 10000);
  for (let row: u32 = 0; row < stateCount; row++) {
    setWord(solvedRows, postIncrement(firstSolved, u32(load<u16>(boxes + 2 * word(ranks, row))) + 1), row);
  }
}

/** Counts the entries and feeders of each component, or with `write` set, writes them and the runs. */
function walkEdges(rowOf: usize, degrees: usize, lastFeeder: usize, runs: usize, write: bool): usize {
  memory.fill(lastFeeder, 255, componentCount * 4);
  let cursor = runs;
  for (let component: u32 = 0; component < componentCount; component++) {
    setWord(firstRun, component, u32(cursor));
    let head: usize = 0;
    for (let row = word(firstRow, component), runDegree: u32 = 0; row < word(firstRow, component + 1); row++) {
      const state = word(ranks, row);
      const degree = u32(load<u8>(degrees + state));
      if (degree !== runDegree) {
        runDegree = degree;
        head = cursor;
        cursor += 4;
        if (write) store<u32>(head, degree);
      }
      if (write && degree) store<u32>(head, load<u32>(head) + 16);
      for (let edge = word(edgeStarts, state); edge < word(edgeStarts, state + 1); edge++) {
        const target = word(components, word(edges, edge));
        const to = write ? u32(rows) + word(rowOf, word(edges, edge)) * LANES : 0;
        if (target === component) {
          if (write) store<u32>(cursor, to);
          cursor += 4;
          continue;
        }
        const entry = postIncrement(firstEntry, target + 1);
        if (write) store<u64>(entries + 8 * entry, (u64(to) << 32) | (u32(rows) + row * LANES));
        if (word(lastFeeder, target) === component) continue;
        setWord(lastFeeder, target, component);
        const feeder = postIncrement(firstFeeder, target + 1);
        if (write) setWord(feeders, feeder, component);
      }
    }
  }
  setWord(firstRun, componentCount, u32(cursor));
  return cursor - runs;
}

/** The rows reuse the memory of the graph in graph.ts, which is not needed afterwards. */
export function layOut(): void {
  rows = boxes;
  const rowOf = allocate(stateCount * 4);
  const degrees = allocate(stateCount);
  const lastFeeder = allocate(componentCount * 4);
  // In a part with few edges, the graph alone is too small to hold the rows.
  const graphEnd = allocate(0);
  if (graphEnd < rows + stateCount * LANES) allocate(rows + stateCount * LANES - graphEnd);
  firstRow = allocateFilled(componentCount * 4 + 4, 0);
  firstRun = allocate(componentCount * 4 + 4);
  firstEntry = allocateFilled(componentCount * 4 + 4, 0);
  firstFeeder = allocateFilled(componentCount * 4 + 4, 0);
  firstSolved = allocateFilled(10001 * 4, 0);
  solvedRows = allocate(stateCount * 4);
  ranks = allocate(stateCount * 4);
  orderRows(rowOf, degrees);
  indexSolvedRows();
  const runs = allocate(walkEdges(rowOf, degrees, lastFeeder, 0, false));
  entries = allocate(takePrefixSums(firstEntry + 4, componentCount) * 8);
  feeders = allocate(takePrefixSums(firstFeeder + 4, componentCount) * 4);
  walkEdges(rowOf, degrees, lastFeeder, runs, true);
}
