// Counts the values in each lane of a batch's finished rows, lists and samples its leaves, and sets the rows back to FAR.
import { ranks, rows } from "./layout";
import { addToList, clearList } from "./listing";
import { LANES, PAIR_BYTES, PAIRS, setWord, TALLIES, TALLY_BYTES, word } from "./memory";
import { offerLeaf } from "./picks";
import { stateOfRank } from "./ranking";
import { FAR } from "./relax";

/** For each lane, the greatest of `raised` among the rows that were counted in pairs. */
let greatest = i8x16.splat(0);

/** The lanes plus 2, which makes FAR the least value. */
function raised(lanes: v128): v128 {
  return i8x16.add(lanes, i8x16.splat(2));
}

function increment(counter: usize): void {
  store<u32>(counter, load<u32>(counter) + 1);
}

function countPair(row: usize, pair: usize): void {
  increment(PAIRS + pair * PAIR_BYTES + 4 * usize(load<u16>(row + 2 * pair)));
}

/** Counts two lanes at a time, in their joint histogram, which halves the stores. */
function countPairs(first: usize, end: usize): void {
  let most = greatest;
  for (let row = first; row < end; row += LANES) {
    countPair(row, 0);
    countPair(row, 1);
    countPair(row, 2);
    countPair(row, 3);
    countPair(row, 4);
    countPair(row, 5);
    countPair(row, 6);
    countPair(row, 7);
    most = i8x16.max_u(most, raised(v128.load(row)));
    v128.store(row, i8x16.splat(i8(FAR)));
  }
  greatest = most;
}

/** Moves a joint histogram into the tallies of its two lanes. */
function splitPair(pair: u32): void {
  const firsts = TALLIES + 2 * pair * TALLY_BYTES;
  const seconds = firsts + TALLY_BYTES;
  const ends = i16x8.extract_lane_u(i8x16.swizzle(greatest, i16x8.splat(i16(0x202 * pair + 0x100))), 0);
  // Both loops start at FAR and wrap round to 0.
  for (let j: u32 = 0; j <= u32(ends) >> 8; j++) {
    const second = (FAR + j) & 255;
    let sum: u32 = 0;
    for (let k: u32 = 0; k <= (u32(ends) & 255); k++) {
      const first = (FAR + k) & 255;
      const count = word(PAIRS + pair * PAIR_BYTES, 256 * second + first);
      setWord(PAIRS + pair * PAIR_BYTES, 256 * second + first, 0);
      setWord(firsts, first, word(firsts, first) + count);
      sum += count;
    }
    setWord(seconds, second, word(seconds, second) + sum);
  }
}

/** Counts a lane at a time, and lists the first leaves of each depth. */
function countAndList(first: usize, end: usize, listBelow: u32): void {
  for (let row = first; row < end; row += LANES) {
    for (let lane: usize = 0; lane < LANES; lane++) {
      const value = usize(load<u8>(row + lane));
      const counter = TALLIES + lane * TALLY_BYTES + 4 * value;
      const count = load<u32>(counter);
      store<u32>(counter, count + 1);
      store<u8>(row + lane, FAR);
      if (count >= listBelow || value & 1 || value === FAR) continue;
      addToList(counter, stateOfRank(word(ranks, u32(row - rows) / LANES)));
    }
  }
}

function offerLeaves(first: u32, end: u32, sampleFrom: u32): void {
  const shallowest = raised(i8x16.splat(i8(2 * sampleFrom)));
  for (let row = first; row < end; row++) {
    const lanes = v128.load(rows + row * LANES);
    // Shifting brings each lane's flag to its top, where it says that the state is no leaf.
    let leaves = i8x16.bitmask(v128.andnot(i8x16.ge_u(raised(lanes), shallowest), i16x8.shl(lanes, 7)));
    for (; leaves; leaves &= leaves - 1) {
      offerLeaf(ctz(leaves), load<u8>(rows + row * LANES + ctz(leaves)) >> 1, word(ranks, row));
    }
  }
}

export function startTally(): void {
  memory.fill(TALLIES, 0, LANES * TALLY_BYTES);
  clearList();
  greatest = i8x16.splat(0);
}

export function tallyRows(first: u32, end: u32, listBelow: u32, sampleFrom: u32): void {
  if (sampleFrom) offerLeaves(first, end, sampleFrom);
  if (listBelow) countAndList(rows + first * LANES, rows + end * LANES, listBelow);
  else countPairs(rows + first * LANES, rows + end * LANES);
}

export function finishTally(): void {
  for (let pair: u32 = 0; pair < LANES / 2; pair++) splitPair(pair);
}
