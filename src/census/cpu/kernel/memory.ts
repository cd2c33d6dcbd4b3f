// The kernel uses no garbage collector. Tables lie at fixed addresses, so that a look-up needs no base register.
// Above them is an arena with a bump allocator, which each job starts afresh. ranking.ts explains classes and blocks.

/** For each number of four digits: its class × 4 (u16), its rank in the class (u8), the class's size (u8). */
export const LOW_INFO: usize = 0x10000;
/** For each number of five digits: its class's row in BLOCK_STARTS, in bytes, × 256, plus its rank (u32). */
export const HIGH_INFO: usize = LOW_INFO + 10000 * 4;
export const LOW_CLASSES: u32 = 715;
export const HIGH_CLASSES: u32 = 2002;
/** For each class: its size, then its members as a byte a tile (u64 each). */
export const LOW_CLASS_BYTES: usize = 25 * 8;
export const HIGH_CLASS_BYTES: usize = 121 * 8;
export const LOW_MEMBERS: usize = HIGH_INFO + 100000 * 4;
export const HIGH_MEMBERS: usize = LOW_MEMBERS + LOW_CLASSES * LOW_CLASS_BYTES;
/** For each low class: its colour counts, a nibble each (u64). */
export const LOW_MIXES: usize = HIGH_MEMBERS + HIGH_CLASSES * HIGH_CLASS_BYTES;
/** For each high class and low class: the rank of the first state made of the two (u32). */
export const BLOCK_STARTS: usize = LOW_MIXES + LOW_CLASSES * 8;
/** For each colour and place: the byte shuffle of a press there, and of its undoing. The host fills them. */
export const SHUFFLES: usize = (BLOCK_STARTS + HIGH_CLASSES * LOW_CLASSES * 4 + 63) & ~63;
export const UNSHUFFLES: usize = SHUFFLES + 160 * 16;
/** For each place: 255 in the lanes beside it. The host fills it. */
export const SIDE_MASKS: usize = UNSHUFFLES + 160 * 16;
/** A row has a byte for each box of a batch. */
export const LANES: u32 = 16;
/** For each lane of a batch, 256 counters (u32): at 2 × depth the leaves, and next to it the other states. */
export const TALLIES: usize = SIDE_MASKS + 16 * 16;
/** The spare cache line keeps the lanes' counters out of each other's cache sets. */
export const TALLY_BYTES: usize = 256 * 4 + 64;
/** For each lane and depth, the leaf drawn so far: its rank, then its hash (u32 each). */
export const PICKS: usize = TALLIES + LANES * TALLY_BYTES;
export const PICK_BYTES: usize = 128 * 8;
/** For each lane, the salt of its hash (u32). */
export const SALTS: usize = PICKS + LANES * PICK_BYTES;
/** For each two lanes, a counter for each pair of their values (u32). */
export const PAIRS: usize = SALTS + LANES * 4;
export const PAIR_BYTES: usize = 256 * 256 * 4 + 128;
const ARENA: usize = PAIRS + (LANES / 2) * PAIR_BYTES;

let top: usize = ARENA;

/** Allocates at the top of the arena, aligned to a cache line. The memory is not cleared. */
export function allocate(bytes: usize): usize {
  const start = (top + 63) & ~63;
  const missing = i32((u64(start) + u64(bytes)) >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  top = start + bytes;
  return start;
}

export function allocateFilled(bytes: usize, value: u8): usize {
  const start = allocate(bytes);
  memory.fill(start, value, bytes);
  return start;
}

/** Gives back everything from `address` up. */
export function releaseFrom(address: usize): void {
  top = address;
}

export function releaseAll(): void {
  top = ARENA;
}

export function word(array: usize, index: u32): u32 {
  return load<u32>(array + (index << 2));
}

export function setWord(array: usize, index: u32, value: u32): void {
  store<u32>(array + (index << 2), value);
}

/** Adds one to a word, and returns what it was. */
export function postIncrement(array: usize, index: u32): u32 {
  const old = word(array, index);
  setWord(array, index, old + 1);
  return old;
}

/** Replaces counts with their exclusive prefix sums, and returns the total. */
export function takePrefixSums(array: usize, length: u32): u32 {
  let sum: u32 = 0;
  for (let k: u32 = 0; k < length; k++) {
    const count = word(array, k);
    setWord(array, k, sum);
    sum += count;
  }
  return sum;
}
