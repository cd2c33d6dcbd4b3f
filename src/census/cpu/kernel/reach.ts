// Reachability over the graph of components, with a bit for each of many questions at once.
import { componentCount } from "./components";
import { EXIT_BYTES, firstExit, targetOf } from "./exits";
import { firstRow, firstSolved, rows, solvedRows, spare } from "./layout";
import { allocate, allocateFilled, LANES, setWord, word } from "./memory";
import { stateCount } from "./ranking";

const SAMPLES: u32 = 128;
/** A round is as many batches as a word has bits. */
export const BATCHES_A_ROUND: u32 = 32;
/** A stretch is the exits in an aligned piece of memory of this size. Those that lead nowhere are skipped together. */
export const STRETCH_BYTES: usize = 256;

// For each row, component and stretch: a bit for each batch of the round that has a box which it reaches.
let byRow: usize = 0;
let byComponent: usize = 0;
let byStretch: usize = 0;

/** Gives all of a component's rows the bits that any of them has, and passes those on through its exits. */
function passSamplesOn(component: u32): void {
  const first = rows + word(firstRow, component) * LANES;
  const end = rows + word(firstRow, component + 1) * LANES;
  let bits = i8x16.splat(0);
  for (let row = first; row < end; row += LANES) bits = v128.or(bits, v128.load(row));
  if (!v128.any_true(bits)) return;
  for (let row = first; row < end; row += LANES) v128.store(row, bits);
  for (let exit = firstExit(component), last = firstExit(component + 1); exit < last; exit += EXIT_BYTES) {
    v128.store(targetOf(exit), v128.or(v128.load(targetOf(exit)), bits));
  }
}

/**
 * Finds which of 128 sampled rows can reach each box. Returns the address of a vector for each of the 10,000 boxes, with
 * a bit for each sample. The samples are evenly spread. It runs before relaxation, and borrows the rows.
 */
export function sampleReach(): usize {
  const byBox = allocate(10000 * 16);
  memory.fill(rows, 0, stateCount * LANES);
  for (let sample: u32 = 0; sample < SAMPLES; sample++) {
    const row = u32((u64(stateCount) * (2 * sample + 1)) / (2 * SAMPLES));
    const byte = rows + row * LANES + (sample >> 3);
    store<u8>(byte, u32(load<u8>(byte)) | (u32(1) << (sample & 7)));
  }
  for (let component = componentCount; component-- > 0; ) passSamplesOn(component);
  for (let box: u32 = 0; box < 10000; box++) {
    let bits = i8x16.splat(0);
    for (let k = word(firstSolved, box), end = word(firstSolved, box + 1); k < end; k++) {
      bits = v128.or(bits, v128.load(rows + word(solvedRows, k) * LANES));
    }
    v128.store(byBox + 16 * box, bits);
  }
  return byBox;
}

function stretchOf(exit: usize): u32 {
  return u32(exit / STRETCH_BYTES - firstExit(0) / STRETCH_BYTES);
}

function stretchCount(): u32 {
  return stretchOf(firstExit(componentCount)) + 1;
}

export function prepareRounds(): void {
  byRow = spare;
  byComponent = allocateFilled((componentCount + 16) * 4, 0);
  byStretch = allocate(stretchCount() * 4);
}

export function startRound(): void {
  memory.fill(byRow, 0, stateCount * 4);
  memory.fill(byStretch, 0, stretchCount() * 4);
}

function addBits(array: usize, index: u32, bits: u32): void {
  setWord(array, index, word(array, index) | bits);
}

/** Notes that a box is in a batch of this round. */
export function announceBox(box: u32, batch: u32): void {
  for (let k = word(firstSolved, box), end = word(firstSolved, box + 1); k < end; k++) {
    addBits(byRow, word(solvedRows, k), 1 << batch);
  }
}

/** Passes the announced batches up to everything that leads to their solved rows. */
export function spreadReach(): void {
  for (let component: u32 = 0; component < componentCount; component++) {
    const first = word(firstRow, component);
    const end = word(firstRow, component + 1);
    let batches: u32 = 0;
    for (let exit = firstExit(component), last = firstExit(component + 1); exit < last; exit += EXIT_BYTES) {
      const beyond = word(byRow, u32(targetOf(exit) - rows) / LANES);
      addBits(byStretch, stretchOf(exit), beyond);
      batches |= beyond;
    }
    for (let row = first; row < end; row++) batches |= word(byRow, row);
    for (let row = first; row < end; row++) setWord(byRow, row, batches);
    setWord(byComponent, component, batches);
  }
}

/** A bit for each of four components, which is set if it reaches a box of the batch. */
function testFour(first: u32, batch: u32): u32 {
  return i32x4.bitmask(i32x4.shl(v128.load(byComponent + 4 * first), 31 - batch));
}

/** Lists the components that reach a box of the batch, in order, and returns their number. */
export function listLive(batch: u32, list: usize): u32 {
  let count: u32 = 0;
  for (let first: u32 = 0; first < componentCount; first += 16) {
    const low = testFour(first, batch) | (testFour(first + 4, batch) << 4);
    const high = testFour(first + 8, batch) | (testFour(first + 12, batch) << 4);
    for (let bits = low | (high << 8); bits; bits &= bits - 1) setWord(list, count++, first + ctz(bits));
  }
  return count;
}

/** Whether any exit in this one's stretch leads to a box of the batch. */
export function stretchReaches(exit: usize, batch: u32): bool {
  return ((word(byStretch, stretchOf(exit)) >> batch) & 1) !== 0;
}
