// Lays a part's graph out for relaxation. Each state gets a row, and a component's rows lie together.

import { componentCount } from "./components";
import { addExit, closeExits, EXIT_BYTES, openExits } from "./exits";
import { boxes, components, edgeStarts, edges } from "./graph";
import { allocate, allocateFilled, LANES, postIncrement, releaseFrom, setWord, takePrefixSums, word } from "./memory";
import { stateCount } from "./ranking";

/** Rows stay near to rank order, for the cache's sake. Within each window of this many they are sorted by degree. */
const WINDOW: u32 = 2048;
/** A row's degree is its number of predecessors in its own component. */
const MAX_DEGREE: u32 = 255;
/** A run is consecutive rows of one degree. A 64-bit word has a bit for each. */
const MAX_RUN: u32 = 64;
/**
 * A run is the address of its edges (u32), its number of rows (u16) and its degree (u16). Its edges are the addresses of
 * each row's predecessors in turn. They lie apart from the runs, which a late sweep reads while it skips most edges.
 */
export const RUN_BYTES: usize = 8;

/** For each component, and once more for the end: the number of its first row. */
export let firstRow: usize = 0;
/** For each component, and once more for the end: the address of its first run. A component of one row has no run. */
export let firstRun: usize = 0;
/** For each box, where the rows that solve it start in `solvedRows`, which is in row order. */
export let firstSolved: usize = 0;
export let solvedRows: usize = 0;
/** For each row, its state's rank. */
export let ranks: usize = 0;
export let rows: usize = 0;
/** After laying out, a free word for each row. */
export let spare: usize = 0;

// These are needed only while laying out: by rank, a state's row and its degree (u8), and how much is written.
let rowOf: usize = 0;
let degrees: usize = 0;
let runsEnd: usize = 0;
let edgesEnd: usize = 0;

export function edgesOfRun(run: usize): usize {
  return load<u32>(run);
}

export function sizeOfRun(run: usize): u32 {
  return load<u16>(run, 4);
}

export function degreeOfRun(run: usize): u32 {
  return load<u16>(run, 6);
}

function degreeOfRow(row: u32): u32 {
  return load<u8>(degrees + word(ranks, row));
}

/** Fills `degrees`, and returns their sum. */
function countInnerEdges(): u32 {
  let sum: u32 = 0;
  for (let state: u32 = 0; state < stateCount; state++) {
    const own = word(components, state);
    for (let edge = word(edgeStarts, state), end = word(edgeStarts, state + 1); edge < end; edge++) {
      const next = word(edges, edge);
      const isInner = u32(word(components, next) === own);
      store<u8>(degrees + next, u32(load<u8>(degrees + next)) + isInner);
      sum += isInner;
    }
  }
  return sum;
}

/** A counting sort, which fills `firstRow` and `ranks`. */
function sortByComponent(): void {
  for (let state: u32 = 0; state < stateCount; state++) postIncrement(firstRow, word(components, state) + 1);
  takePrefixSums(firstRow + 4, componentCount);
  for (let state: u32 = 0; state < stateCount; state++) {
    setWord(ranks, postIncrement(firstRow, word(components, state) + 1), state);
  }
}

/** A counting sort of one window of `ranks`. */
function sortByDegree(first: u32, end: u32, window: usize, starts: usize): void {
  let most: u32 = 0;
  for (let row = first; row < end; row++) {
    setWord(window, row - first, word(ranks, row));
    postIncrement(starts, degreeOfRow(row));
    most = max(most, degreeOfRow(row));
  }
  takePrefixSums(starts, most + 1);
  for (let k: u32 = 0; k < end - first; k++) {
    const state = word(window, k);
    setWord(ranks, first + postIncrement(starts, load<u8>(degrees + state)), state);
  }
  for (let degree: u32 = 0; degree <= most; degree++) setWord(starts, degree, 0);
}

/** Where the run that starts at a row ends, in a component that ends at `end`. */
function endOfRun(first: u32, end: u32): u32 {
  let row = first + 1;
  while (row < min(end, first + MAX_RUN) && degreeOfRow(row) === degreeOfRow(first)) row++;
  return row;
}

/** Gives each state its row, and returns the number of runs. */
function orderRows(): u32 {
  sortByComponent();
  const window = allocate(WINDOW * 4);
  const starts = allocateFilled(MAX_DEGREE * 4 + 4, 0);
  let runs: u32 = 0;
  for (let component: u32 = 0; component < componentCount; component++) {
    const first = word(firstRow, component);
    const end = word(firstRow, component + 1);
    if (end - first === 1) continue;
    for (let row = first; row < end; row += WINDOW) sortByDegree(row, min(end, row + WINDOW), window, starts);
    for (let row = first; row < end; row = endOfRun(row, end)) runs++;
  }
  for (let row: u32 = 0; row < stateCount; row++) setWord(rowOf, word(ranks, row), row);
  return runs;
}

function indexSolvedRows(): void {
  for (let state: u32 = 0; state < stateCount; state++)
    postIncrement(firstSolved, u32(load<u16>(boxes + 2 * state)) + 1);
  takePrefixSums(firstSolved + 4, 10000);
  for (let row: u32 = 0; row < stateCount; row++) {
    setWord(solvedRows, postIncrement(firstSolved, u32(load<u16>(boxes + 2 * word(ranks, row))) + 1), row);
  }
}

/** Writes a component's runs, and notes in `cursors` the index of the word where each row's edges go. */
function placeRuns(first: u32, end: u32, cursors: usize): void {
  for (let row = first; row < end; runsEnd += RUN_BYTES) {
    const runEnd = endOfRun(row, end);
    const degree = degreeOfRow(row);
    store<u32>(runsEnd, u32(edgesEnd));
    store<u16>(runsEnd, runEnd - row, 4);
    store<u16>(runsEnd, degree, 6);
    for (; row < runEnd; row++, edgesEnd += 4 * degree) setWord(cursors, row - first, u32(edgesEnd >> 2));
  }
}

/** Writes each edge from a component's rows, into the run of the row that it leads to or as an exit. */
function writeEdges(first: u32, end: u32, cursors: usize): void {
  for (let row = first; row < end; row++) {
    const state = word(ranks, row);
    const from = u32(rows) + row * LANES;
    for (let edge = word(edgeStarts, state), last = word(edgeStarts, state + 1); edge < last; edge++) {
      const to = word(rowOf, word(edges, edge));
      // No press leads to a later component.
      if (to >= first) setWord(0, postIncrement(cursors, to - first), from);
      else addExit(from, u32(rows) + to * LANES);
    }
  }
}

/** The rows reuse the memory of the graph in graph.ts, which is not needed afterwards. */
export function layOut(): void {
  rows = components;
  // Once the states are sorted by it, `components` is not needed either.
  rowOf = components;
  degrees = allocateFilled(stateCount, 0);
  spare = rows + stateCount * LANES;
  // In a part with few edges, the graph alone is too small to hold the rows and the spare words.
  if (allocate(0) < spare + stateCount * 4) allocate(spare + stateCount * 4 - allocate(0));
  firstRow = allocateFilled(componentCount * 4 + 4, 0);
  firstRun = allocate(componentCount * 4 + 4);
  firstSolved = allocateFilled(10001 * 4, 0);
  solvedRows = allocate(stateCount * 4);
  ranks = allocate(stateCount * 4);
  const innerEdges = countInnerEdges();
  const exits = word(edgeStarts, stateCount) - innerEdges;
  runsEnd = allocate(orderRows() * RUN_BYTES);
  edgesEnd = allocate(innerEdges * 4);
  indexSolvedRows();
  openExits(exits);
  const scratch = allocate(max(stateCount * 4, exits * EXIT_BYTES));
  for (let component: u32 = 0; component < componentCount; component++) {
    const first = word(firstRow, component);
    const end = word(firstRow, component + 1);
    setWord(firstRun, component, u32(runsEnd));
    if (end - first > 1) placeRuns(first, end, scratch);
    writeEdges(first, end, scratch);
    closeExits(component, rows, scratch);
  }
  setWord(firstRun, componentCount, u32(runsEnd));
  releaseFrom(scratch);
}
