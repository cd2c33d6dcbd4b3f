// The "shared" method: Bellman-Ford relaxation for 16 boxes at once, with a SIMD byte lane for each. A part's strongly
// connected components are taken in reverse topological order, so each is finished before those that lead to it.
//
// A lane holds twice the state's depth, or FAR. Once a component has converged, 1 is added to each state that a deeper
// state's shortest path runs through, so the even lanes that remain are the leaves.
// Between batches every lane is FAR.
import { componentCount } from "./graph";
import {
  componentOfRow,
  entries,
  feeders,
  firstEntry,
  firstFeeder,
  firstRow,
  firstRun,
  firstSolved,
  LANES,
  ranks,
  rows,
  solvedRows,
} from "./layout";
import { addToList, clearList, openList } from "./listing";
import { allocateFilled, setWord, TALLIES, TALLY_BYTES, word } from "./memory";
import { offerLeaf } from "./picks";
import { stateCount, stateOfRank } from "./ranking";

const FAR: u8 = 255;

/** A bit for each component that reaches a box of the batch. */
let live: usize = 0;

export function prepareRelaxation(): void {
  memory.fill(rows, FAR, stateCount * LANES);
  live = allocateFilled((componentCount >> 3) + 16, 0);
  openList();
}

function markLive(component: u32): void {
  setWord(live, component >> 5, word(live, component >> 5) | (1 << component));
}

/** The first live component from this one on, or a number past the last. */
function nextLive(from: u32): u32 {
  let component = from;
  while (component < componentCount) {
    const bits = load<u64>(live + ((component >> 6) << 3)) >> component;
    if (bits) return component + u32(ctz(bits));
    component = (component | 63) + 1;
  }
  return component;
}

export function solvedCount(box: u32): u32 {
  return word(firstSolved, box + 1) - word(firstSolved, box);
}

/** Puts a box in a lane of the next batch. */
export function addBox(box: u32, lane: u32): void {
  for (let k = word(firstSolved, box), liveUpTo: u32 = 0; k < word(firstSolved, box + 1); k++) {
    const row = word(solvedRows, k);
    store<u8>(rows + row * LANES + lane, 0);
    if (row < liveUpTo) continue;
    const component = componentOfRow(row);
    markLive(component);
    liveUpTo = word(firstRow, component + 1);
  }
}

function oneDeeper(lanes: v128): v128 {
  return i8x16.add_sat_u(lanes, i8x16.splat(2));
}

/**
 * For a state of depth d, the value 2(d - 1) + 1: depth d - 1, marked as no leaf. Every successor has a depth of at least
 * d - 1, so taking the maximum with this value marks those of depth d - 1 and leaves the others as they are.
 */
function markFor(lanes: v128): v128 {
  return i8x16.sub_sat_u(v128.or(lanes, i8x16.splat(1)), i8x16.splat(2));
}

/** The lane-wise minimum over a row's successors. */
function findMinimum(edge: usize, degree: u32): v128 {
  let lanes = v128.load(word(edge, 0));
  if (degree > 1) lanes = i8x16.min_u(lanes, v128.load(word(edge, 1)));
  if (degree > 2) lanes = i8x16.min_u(lanes, v128.load(word(edge, 2)));
  if (degree > 3) lanes = i8x16.min_u(lanes, v128.load(word(edge, 3)));
  if (degree > 4) lanes = i8x16.min_u(lanes, v128.load(word(edge, 4)));
  if (degree > 5) lanes = i8x16.min_u(lanes, v128.load(word(edge, 5)));
  if (degree > 6) lanes = i8x16.min_u(lanes, v128.load(word(edge, 6)));
  if (degree > 7) lanes = i8x16.min_u(lanes, v128.load(word(edge, 7)));
  if (degree > 8) lanes = i8x16.min_u(lanes, v128.load(word(edge, 8)));
  return lanes;
}

/** Lowers a row to these lanes where they are less, and returns by how much. */
function lower(address: usize, lanes: v128): v128 {
  const old = v128.load(address);
  v128.store(address, i8x16.min_u(old, lanes));
  return i8x16.sub_sat_u(old, lanes);
}

function relaxRun(first: usize, end: usize, firstEdge: usize, degree: u32): bool {
  let gain = i8x16.splat(0);
  for (let row = first, edge = firstEdge; row < end; row += LANES, edge += 4 * degree) {
    gain = v128.or(gain, lower(row, oneDeeper(findMinimum(edge, degree))));
  }
  return v128.any_true(gain);
}

/** Each constant degree gets a loop of its own, with no branch inside. */
function relaxAnyRun(first: usize, end: usize, edge: usize, degree: u32): bool {
  if (degree === 1) return relaxRun(first, end, edge, 1);
  if (degree === 2) return relaxRun(first, end, edge, 2);
  if (degree === 3) return relaxRun(first, end, edge, 3);
  if (degree === 4) return relaxRun(first, end, edge, 4);
  if (degree === 5) return relaxRun(first, end, edge, 5);
  if (degree === 6) return relaxRun(first, end, edge, 6);
  if (degree === 7) return relaxRun(first, end, edge, 7);
  if (degree === 8) return relaxRun(first, end, edge, 8);
  return relaxRun(first, end, edge, 9);
}

/** Relaxes a component's runs in a cycle, until a whole cycle has passed since the last change. */
function relaxComponent(component: u32): void {
  const first = usize(word(firstRun, component));
  const end = usize(word(firstRun, component + 1));
  const top = rows + word(firstRow, component) * LANES;
  for (let run = first, row = top, left = end - first; left > 0; ) {
    const degree = load<u32>(run) & 15;
    const size = load<u32>(run) >> 4;
    const bytes = 4 + 4 * size * degree;
    left = relaxAnyRun(row, row + size * LANES, run + 4, degree) ? end - first : left - bytes;
    run += bytes;
    row = run === end ? top : row + size * LANES;
    if (run === end) run = first;
  }
}

function raise(address: usize, lanes: v128): void {
  v128.store(address, i8x16.max_u(v128.load(address), lanes));
}

/** Marks the states that shortest paths enter by an edge inside the component. */
function markInside(component: u32): void {
  let row = rows + word(firstRow, component) * LANES;
  for (let edge = usize(word(firstRun, component)); edge < word(firstRun, component + 1); ) {
    const degree = load<u32>(edge) & 15;
    const end = row + (load<u32>(edge) >> 4) * LANES;
    for (edge += 4; row < end; row += LANES) {
      const mark = markFor(v128.load(row));
      for (const last = edge + 4 * degree; edge < last; edge += 4) raise(load<u32>(edge), mark);
    }
  }
}

/** Relaxes the edges that enter a finished component, and makes the components that they come from live. */
function relaxEntries(component: u32): void {
  for (let k = word(firstEntry, component), end = word(firstEntry, component + 1); k < end; k++) {
    const from = word(entries, 2 * k);
    const to = word(entries, 2 * k + 1);
    lower(from, oneDeeper(v128.load(to)));
  }
  for (let k = word(firstFeeder, component); k < word(firstFeeder, component + 1); k++) markLive(word(feeders, k));
}

/** Marks the states that shortest paths enter from other components. */
function markFromUpstream(component: u32): void {
  for (let k = word(firstEntry, component), end = word(firstEntry, component + 1); k < end; k++) {
    const from = word(entries, 2 * k);
    const to = word(entries, 2 * k + 1);
    raise(to, markFor(v128.load(from)));
  }
}

function countLane(row: usize, lane: usize): void {
  const counter = (usize(load<u8>(row + lane)) << 2) + (TALLIES + lane * TALLY_BYTES);
  store<u32>(counter, load<u32>(counter) + 1);
}

function countFour(row: usize, lane: usize): void {
  countLane(row, lane);
  countLane(row, lane + 1);
  countLane(row, lane + 2);
  countLane(row, lane + 3);
}

function tally(first: usize, end: usize): void {
  for (let row = first; row < end; row += LANES) {
    countFour(row, 0);
    countFour(row, 4);
    countFour(row, 8);
    countFour(row, 12);
    v128.store(row, i8x16.splat(i8(FAR)));
  }
}

function tallyAndList(first: usize, end: usize, listBelow: u32): void {
  for (let row = first; row < end; row += LANES) {
    for (let lane: usize = 0; lane < LANES; lane++) {
      const value = usize(load<u8>(row + lane));
      const counter = TALLIES + lane * TALLY_BYTES + 4 * value;
      const count = load<u32>(counter);
      store<u32>(counter, count + 1);
      store<u8>(row + lane, FAR);
      if (count < listBelow && !(value & 1)) addToList(counter, stateOfRank(word(ranks, u32(row - rows) / LANES)));
    }
  }
}

function offerLeaves(first: u32, end: u32, sampleFrom: u32): void {
  const shallowest = i8x16.splat(i8(2 * sampleFrom));
  for (let row = first; row < end; row++) {
    const lanes = v128.load(rows + row * LANES);
    // Shifting brings each lane's lowest bit to its top, where it says that the state is no leaf, or is FAR.
    let leaves = i8x16.bitmask(v128.andnot(i8x16.ge_u(lanes, shallowest), i16x8.shl(lanes, 7)));
    for (; leaves; leaves &= leaves - 1) {
      offerLeaf(ctz(leaves), load<u8>(rows + row * LANES + ctz(leaves)) >> 1, word(ranks, row));
    }
  }
}

/** Finds the depths of the boxes added since the last batch, and tallies them. */
export function relaxBatch(listBelow: u32, sampleFrom: u32): void {
  memory.fill(TALLIES, 0, LANES * TALLY_BYTES);
  clearList();
  for (let component = nextLive(0); component < componentCount; component = nextLive(component + 1)) {
    relaxComponent(component);
    relaxEntries(component);
    markInside(component);
  }
  for (let component = nextLive(0); component < componentCount; component = nextLive(component + 1)) {
    markFromUpstream(component);
    if (sampleFrom) offerLeaves(word(firstRow, component), word(firstRow, component + 1), sampleFrom);
    const first = rows + word(firstRow, component) * LANES;
    const end = rows + word(firstRow, component + 1) * LANES;
    if (listBelow) tallyAndList(first, end, listBelow);
    else tally(first, end);
  }
  memory.fill(live, 0, (componentCount >> 3) + 1);
}
