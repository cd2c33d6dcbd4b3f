// A minimal perfect hash: each state of one part gets a rank, from 0 and with no gaps.
//
// A state is a vector with a byte for each tile, and zeros after the ninth. Its low half is tiles 1 to 4 and its high
// half tiles 5 to 9. A class is the halves with the same colours in any order. A block is the states whose halves come
// from one high class and one low class; all of them lie in the same part.
import {
  allocate,
  BLOCK_STARTS,
  HIGH_CLASS_BYTES,
  HIGH_INFO,
  HIGH_MEMBERS,
  LOW_CLASS_BYTES,
  LOW_CLASSES,
  LOW_INFO,
  LOW_MEMBERS,
  LOW_MIXES,
  releaseAll,
  releaseFrom,
  setWord,
  word,
} from "./memory";

/** Each block: the rank of its first state, and the addresses of its high and low classes (u32 each). */
export const BLOCK_BYTES: usize = 12;
export let blocks: usize = 0;
export let blocksEnd: usize = 0;
export let stateCount: u32 = 0;

/** How many of a number's digits have each colour, a nibble for each. */
function countColors(digits: u32, length: u32): u64 {
  let mix: u64 = 0;
  for (let k: u32 = 0, rest = digits; k < length; k++, rest /= 10) mix += u64(1) << (4 * (rest % 10));
  return mix;
}

/** The least number with these colours, which is therefore the first member of its class. */
function findFirstMember(mix: u64): u32 {
  let digits: u32 = 0;
  for (let color: u32 = 0; color < 10; color++) {
    for (let left = (mix >> (4 * color)) & 15; left > 0; left--) digits = digits * 10 + color;
  }
  return digits;
}

/** Adds a half to a class, and returns its rank there. */
function addToClass(members: usize, digits: u32): u32 {
  let tiles: u64 = 0;
  for (let k: u32 = 0, rest = digits; rest > 0; k += 8, rest /= 10) tiles |= u64(rest % 10) << k;
  const rank = load<u32>(members);
  store<u32>(members, rank + 1);
  store<u64>(members + 8 * rank, tiles, 8);
  return rank;
}

function highClassOf(digits: u32): u32 {
  return (word(HIGH_INFO, digits) >> 8) / (LOW_CLASSES * 4);
}

/** Fills the tables that every part shares. */
export function classify(): void {
  releaseAll();
  allocate(0);
  for (let digits: u32 = 0, classes: u32 = 0; digits < 10000; digits++) {
    const least = findFirstMember(countColors(digits, 4));
    const own = least === digits ? classes++ : (word(LOW_INFO, least) & 0xffff) >> 2;
    store<u64>(LOW_MIXES + 8 * own, countColors(digits, 4));
    setWord(LOW_INFO, digits, (own << 2) | (addToClass(LOW_MEMBERS + own * LOW_CLASS_BYTES, digits) << 16));
  }
  for (let info = LOW_INFO; info < HIGH_INFO; info += 4) {
    store<u8>(info, load<u32>(LOW_MEMBERS + (u32(load<u16>(info)) >> 2) * LOW_CLASS_BYTES), 3);
  }
  for (let digits: u32 = 0, classes: u32 = 0; digits < 100000; digits++) {
    const least = findFirstMember(countColors(digits, 5));
    const own = least === digits ? classes++ : highClassOf(least);
    setWord(
      HIGH_INFO,
      digits,
      ((own * LOW_CLASSES * 4) << 8) | addToClass(HIGH_MEMBERS + own * HIGH_CLASS_BYTES, digits),
    );
  }
}

/** Starts an empty part, and forgets the last job. */
export function startPart(): void {
  releaseAll();
  blocks = allocate(0);
  blocksEnd = blocks;
  stateCount = 0;
}

/** Adds to the part every state with the same colours as this one. */
export function addMix(state: u32): void {
  const mix = countColors(state, 9);
  allocate(LOW_CLASSES * BLOCK_BYTES);
  for (let low: u32 = 0; low < LOW_CLASSES; low++) {
    const lowMix = load<u64>(LOW_MIXES + 8 * low);
    const highMix = mix - lowMix;
    // A borrow between nibbles means that the low half has more of some colour than the state does.
    if ((mix ^ lowMix ^ highMix) & 0x11111111110) continue;
    const high = highClassOf(findFirstMember(highMix));
    const highMembers = HIGH_MEMBERS + high * HIGH_CLASS_BYTES;
    const lowMembers = LOW_MEMBERS + low * LOW_CLASS_BYTES;
    setWord(BLOCK_STARTS, high * LOW_CLASSES + low, stateCount);
    setWord(blocksEnd, 0, stateCount);
    setWord(blocksEnd, 1, u32(highMembers));
    setWord(blocksEnd, 2, u32(lowMembers));
    blocksEnd += BLOCK_BYTES;
    stateCount += load<u32>(highMembers) * load<u32>(lowMembers);
  }
  // A sentinel marks where the last block ends.
  setWord(blocksEnd, 0, stateCount);
  releaseFrom(blocksEnd + 4);
}

/** Tiles 1 to 4 as a decimal number in lane 0, tiles 5 to 8 in lane 1, and tile 9 in lane 2. */
function decimals(tiles: v128): v128 {
  const pairs = i16x8.shr_u(i16x8.mul(tiles, i16x8.splat(256 + 10)), 8);
  return i32x4.dot_i16x8_s(pairs, i16x8(1, 100, 1, 100, 1, 0, 0, 0));
}

function highOf(groups: v128): u32 {
  return i32x4.extract_lane(groups, 1) + 10000 * i32x4.extract_lane(groups, 2);
}

export function numberOf(tiles: v128): u32 {
  const groups = decimals(tiles);
  return i32x4.extract_lane(groups, 0) + 10000 * highOf(groups);
}

export function rankOf(tiles: v128): u32 {
  const groups = decimals(tiles);
  const low = load<u32>(i32x4.extract_lane(groups, 0) << 2, LOW_INFO);
  const high = load<u32>(highOf(groups) << 2, HIGH_INFO);
  return load<u32>((high >> 8) + (low & 0xffff), BLOCK_STARTS) + (high & 255) * (low >> 24) + ((low >> 16) & 255);
}

/** The tiles of the state with this rank, which must lie in this block. */
export function tilesIn(block: usize, rank: u32): v128 {
  const offset = rank - word(block, 0);
  const lowMembers = word(block, 2);
  const lowSize = load<u32>(lowMembers);
  const highRank = offset / lowSize;
  const high = load<u64>(word(block, 1) + 8 * highRank, 8);
  const low = load<u64>(lowMembers + 8 * (offset - highRank * lowSize), 8);
  return i64x2.replace_lane(i64x2.splat(low | (high << 32)), 1, high >> 32);
}

/** The block that holds a rank, for a caller that goes up through the ranks and was last in `block`. */
export function blockFrom(block: usize, rank: u32): usize {
  let found = block;
  while (load<u32>(found, BLOCK_BYTES) <= rank) found += BLOCK_BYTES;
  return found;
}

export function tilesOfRank(rank: u32): v128 {
  let first: usize = 0;
  for (let end = (blocksEnd - blocks) / BLOCK_BYTES; end - first > 1; ) {
    const middle = (first + end) >> 1;
    if (load<u32>(blocks + middle * BLOCK_BYTES) <= rank) first = middle;
    else end = middle;
  }
  return tilesIn(blocks + first * BLOCK_BYTES, rank);
}

export function stateOfRank(rank: u32): u32 {
  return numberOf(tilesOfRank(rank));
}
