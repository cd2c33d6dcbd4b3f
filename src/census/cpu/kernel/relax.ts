// Bellman-Ford relaxation inside one component, for 16 boxes at once, with a SIMD byte lane for each.
//
// A lane holds twice the state's depth, or FAR. Its lowest bit is a flag. While the component is relaxed, it says that
// the lane is fresh: its predecessors have not yet been offered this depth. Afterwards it says that the state is no leaf.
import { degreeOfRun, edgesOfRun, firstRow, firstRun, RUN_BYTES, rows, sizeOfRun } from "./layout";
import { LANES, word } from "./memory";

export const FAR: u8 = 254;

function withFlag(lanes: v128): v128 {
  return v128.or(lanes, i8x16.splat(1));
}

/** What a row offers its predecessors: one deeper, and fresh. A lane that has this depth already is less, and stays. */
export function offerFrom(lanes: v128): v128 {
  return i8x16.add_sat_u(withFlag(lanes), i8x16.splat(2));
}

/**
 * For a state of depth d, the value of a state of depth d - 1 that is no leaf. Every successor has a depth of at least
 * d - 1, so taking the maximum with this value flags those of depth d - 1 and leaves the others as they are.
 */
export function markFrom(lanes: v128): v128 {
  return i8x16.sub_sat_u(withFlag(lanes), i8x16.splat(2));
}

export function lower(row: usize, lanes: v128): void {
  v128.store(row, i8x16.min_u(v128.load(row), lanes));
}

export function raise(row: usize, lanes: v128): void {
  v128.store(row, i8x16.max_u(v128.load(row), lanes));
}

/** Clears a row's flags, and returns what it offers. */
function settle(row: usize): v128 {
  const lanes = v128.load(row);
  v128.store(row, v128.and(lanes, i8x16.splat(-2)));
  return offerFrom(lanes);
}

// Each narrowing halves the bytes that stand for a row, and keeps them above zero if the row has a flag.
function foldTwo(row: usize): v128 {
  const flags = i8x16.splat(1);
  return i8x16.narrow_i16x8_s(v128.and(v128.load(row), flags), v128.and(v128.load(row, LANES), flags));
}

function foldFour(row: usize): v128 {
  return i8x16.narrow_i16x8_s(foldTwo(row), foldTwo(row + 2 * LANES));
}

function foldEight(row: usize): v128 {
  return i8x16.narrow_i16x8_s(foldFour(row), foldFour(row + 4 * LANES));
}

/** A bit for each row of a run that has a fresh lane. */
function findFresh(first: usize, size: u32): u64 {
  let fresh: u64 = 0;
  for (let k: u32 = 0, row = first; k < size; k += 16, row += 16 * LANES) {
    const folded = i8x16.narrow_i16x8_s(foldEight(row), foldEight(row + 8 * LANES));
    fresh |= u64(i8x16.bitmask(i8x16.gt_s(folded, i8x16.splat(0)))) << k;
  }
  return fresh & (u64.MAX_VALUE >> (64 - size));
}

function pushRows(first: usize, fresh: u64, edges: usize, degree: u32): void {
  for (let left = fresh; left; left &= left - 1) {
    const k = u32(ctz(left));
    const offer = settle(first + k * LANES);
    const edge = edges + 4 * degree * k;
    lower(load<u32>(edge), offer);
    if (degree > 1) lower(load<u32>(edge, 4), offer);
    if (degree > 2) lower(load<u32>(edge, 8), offer);
    if (degree > 3) lower(load<u32>(edge, 12), offer);
    if (degree > 4) lower(load<u32>(edge, 16), offer);
    if (degree > 5) lower(load<u32>(edge, 20), offer);
    if (degree > 6) lower(load<u32>(edge, 24), offer);
    if (degree > 7) lower(load<u32>(edge, 28), offer);
    // Without the test, the compiler keeps this loop even for a constant degree.
    if (degree > 8) for (let more: u32 = 8; more < degree; more++) lower(word(edge, more), offer);
  }
}

/** Each common degree gets a loop of its own, with no branch inside. */
function pushRun(first: usize, fresh: u64, edges: usize, degree: u32): void {
  if (degree === 1) pushRows(first, fresh, edges, 1);
  else if (degree === 2) pushRows(first, fresh, edges, 2);
  else if (degree === 3) pushRows(first, fresh, edges, 3);
  else if (degree === 4) pushRows(first, fresh, edges, 4);
  else if (degree === 5) pushRows(first, fresh, edges, 5);
  else if (degree === 6) pushRows(first, fresh, edges, 6);
  else if (degree === 7) pushRows(first, fresh, edges, 7);
  else pushRows(first, fresh, edges, degree);
}

/** Sweeps a component's runs in a cycle, pushing each fresh row to its predecessors, until a whole cycle finds none. */
export function relaxComponent(component: u32): void {
  const first = usize(word(firstRun, component));
  const end = usize(word(firstRun, component + 1));
  const top = rows + word(firstRow, component) * LANES;
  if (first === end) settle(top);
  for (let run = first, row = top, left = end - first; left > 0; ) {
    const size = sizeOfRun(run);
    const fresh = findFresh(row, size);
    if (fresh) pushRun(row, fresh, edgesOfRun(run), degreeOfRun(run));
    left = fresh ? end - first : left - RUN_BYTES;
    run += RUN_BYTES;
    row = run === end ? top : row + size * LANES;
    if (run === end) run = first;
  }
}

function markRows(first: usize, end: usize, edges: usize, degree: u32): void {
  for (let row = first, edge = edges; row < end; row += LANES, edge += 4 * degree) {
    let deepest = v128.load(load<u32>(edge));
    if (degree > 1) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 4)));
    if (degree > 2) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 8)));
    if (degree > 3) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 12)));
    if (degree > 4) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 16)));
    if (degree > 5) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 20)));
    if (degree > 6) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 24)));
    if (degree > 7) deepest = i8x16.max_u(deepest, v128.load(load<u32>(edge, 28)));
    if (degree > 8)
      for (let more: u32 = 8; more < degree; more++) deepest = i8x16.max_u(deepest, v128.load(word(edge, more)));
    raise(row, markFrom(deepest));
  }
}

function markRun(first: usize, end: usize, edges: usize, degree: u32): void {
  if (degree === 1) markRows(first, end, edges, 1);
  else if (degree === 2) markRows(first, end, edges, 2);
  else if (degree === 3) markRows(first, end, edges, 3);
  else if (degree === 4) markRows(first, end, edges, 4);
  else if (degree === 5) markRows(first, end, edges, 5);
  else if (degree === 6) markRows(first, end, edges, 6);
  else if (degree === 7) markRows(first, end, edges, 7);
  else markRows(first, end, edges, degree);
}

/** Flags the states of a relaxed component that have a deeper predecessor in it. */
export function markComponent(component: u32): void {
  let row = rows + word(firstRow, component) * LANES;
  for (let run = usize(word(firstRun, component)); run < word(firstRun, component + 1); run += RUN_BYTES) {
    const end = row + sizeOfRun(run) * LANES;
    markRun(row, end, edgesOfRun(run), degreeOfRun(run));
    row = end;
  }
}
