// biome-ignore-all lint/correctness/noPrecisionLoss: AssemblyScript has 64-bit integers.
// AssemblyScript. It lays one more tile on each of many packed partial boards; see ../packed-scan.ts for the packing.
// A step is a record of: the guard bits, the bits of single stocks, four contacts (a byte offset and a shift each),
// their number, the bits of a colour, and the address of its table of candidate lists.

const STATE: usize = 16;
/** An entry of a merged layer is a state and its weight. The weight 0 marks a free slot. */
const ENTRY: usize = 24;

/** Where the last call stopped reading, since its output was full or its input at an end. */
export let stoppedAt: usize = 0;

/** The colours of a state's third and fourth contact, which only a loop has, at their places in a key. */
function readLateContacts(step: usize, state: usize): u32 {
  const bits = load<u32>(step, 68);
  let key: u32 = 0;
  for (let contact: u32 = 2; contact < load<u32>(step, 64); contact++) {
    const field = step + 32 + 8 * contact;
    key |= ((load<u32>(state + load<u32>(field)) >> load<u32>(field, 4)) & ((1 << bits) - 1)) << (contact * bits);
  }
  return key;
}

/** Writes a successor, and moves on if it is legal. An illegal one is overwritten, which spares a branch. */
function offer(state: v128, weight: u64, addition: v128, guards: v128, singles: v128, to: usize, size: usize): usize {
  const next = i32x4.add(state, addition);
  v128.store(to, next);
  if (size === ENTRY) store<u64>(to, weight, STATE);
  const clashes = v128.or(v128.and(next, guards), v128.and(v128.and(state, addition), singles));
  // The four bits of the mask carry into 16, a state's size, only if all four words are clear.
  const advance = (i32x4.bitmask(i32x4.eq(clashes, i32x4.splat(0))) + 1) & 16;
  return to + (size === STATE ? advance : advance + (advance >> 1));
}

/** Records of `size` bytes are states or entries. Lists are padded to fours, so that most take one round. */
function expandRecords(step: usize, from: usize, end: usize, to: usize, limit: usize, size: usize): usize {
  const guards = v128.load(step);
  const singles = v128.load(step, 16);
  const contacts = load<u32>(step, 64);
  const bits = load<u32>(step, 68);
  const table = load<u32>(step, 72);
  const offset0 = load<u32>(step, 32);
  const shift0 = load<u32>(step, 36);
  const offset1 = load<u32>(step, 40);
  const shift1 = load<u32>(step, 44);
  const mask0: u32 = contacts > 0 ? (1 << bits) - 1 : 0;
  const mask1: u32 = contacts > 1 ? mask0 : 0;
  for (; from < end && to < limit; from += size) {
    const state = v128.load(from);
    const weight = size === ENTRY ? load<u64>(from, STATE) : 0;
    let key =
      ((load<u32>(from + offset0) >> shift0) & mask0) | (((load<u32>(from + offset1) >> shift1) & mask1) << bits);
    if (contacts > 2) key |= inline.always(readLateContacts(step, from));
    const last = load<u32>(table + 8 * key, 4);
    let at = load<u32>(table + 8 * key);
    do {
      to = inline.always(offer(state, weight, v128.load(at), guards, singles, to, size));
      to = inline.always(offer(state, weight, v128.load(at, STATE), guards, singles, to, size));
      to = inline.always(offer(state, weight, v128.load(at, 2 * STATE), guards, singles, to, size));
      to = inline.always(offer(state, weight, v128.load(at, 3 * STATE), guards, singles, to, size));
      at += 4 * STATE;
    } while (at < last);
  }
  stoppedAt = from;
  return to;
}

/** Writes the successors of states until `limit` is passed, and returns where they end. */
export function expand(step: usize, from: usize, end: usize, to: usize, limit: usize): usize {
  return inline.always(expandRecords(step, from, end, to, limit, STATE));
}

/** The same for entries, whose successors take their weights. */
export function expandEntries(step: usize, from: usize, end: usize, to: usize, limit: usize): usize {
  return inline.always(expandRecords(step, from, end, to, limit, ENTRY));
}

/**
 * The hash is linear and a layer comes in its order, so the successors by one candidate come in order too, and the
 * table is walked in a few dozen streams and not at random.
 */
function hashBelow(state: v128, bound: u32): u32 {
  const hash =
    u64(u32(i32x4.extract_lane(state, 0))) * 0x9e3779b97f4a7c15 +
    u64(u32(i32x4.extract_lane(state, 1))) * 0xc2b2ae3d27d4eb4f +
    u64(u32(i32x4.extract_lane(state, 2))) * 0xd6e8feb86659fd93 +
    u64(u32(i32x4.extract_lane(state, 3))) * 0xa0761d6478bd642f;
  return u32(((hash >> 32) * u64(bound)) >> 32);
}

function findHome(entry: usize, table: usize, slots: u32): usize {
  return table + inline.always(hashBelow(v128.load(entry), slots)) * ENTRY;
}

/** The slot that holds an entry's state, or else the free one where it belongs, by linear probing. */
function findSlot(entry: usize, table: usize, slots: u32): usize {
  const state = v128.load(entry);
  let slot = inline.always(findHome(entry, table, slots));
  while (i32(load<u64>(slot, STATE) !== 0) & i32(v128.any_true(v128.xor(v128.load(slot), state)))) {
    slot += ENTRY;
    if (slot === table + slots * ENTRY) slot = table;
  }
  return slot;
}

/** What the early reads of `merge` saw. It is kept only so that they are not optimised away. */
export let touched: u32 = 0;

/** Adds entries to a hash table, and returns how many of them were new. */
export function merge(from: usize, end: usize, table: usize, slots: u32): u32 {
  // Reading every slot first lets the processor wait for many at once.
  let seen: u32 = 0;
  for (let entry = from; entry < end; entry += ENTRY) {
    const home = inline.always(findHome(entry, table, slots));
    seen |= load<u32>(home) | load<u32>(home, 2 * ENTRY - 4);
  }
  touched = seen;
  let added: u32 = 0;
  for (let entry = from; entry < end; entry += ENTRY) {
    const slot = inline.always(findSlot(entry, table, slots));
    added += u32(load<u64>(slot, STATE) === 0);
    v128.store(slot, v128.load(entry));
    store<f64>(slot, load<f64>(slot, STATE) + load<f64>(entry, STATE), STATE);
  }
  return added;
}

/** Moves a table's entries, in their order, to its start, and returns where they end. */
export function compact(table: usize, slots: u32): usize {
  let to = table;
  for (let slot = table, end = table + slots * ENTRY; slot < end; slot += ENTRY) {
    const weight = load<u64>(slot, STATE);
    v128.store(to, v128.load(slot));
    store<u64>(to, weight, STATE);
    to += usize(weight !== 0) * ENTRY;
  }
  return to;
}

/** Sets the bit of each entry in a filter. */
export function mark(from: usize, end: usize, filter: usize, bits: u32): void {
  for (let entry = from; entry < end; entry += ENTRY) {
    const bit = inline.always(hashBelow(v128.load(entry), bits));
    const word = filter + 4 * (bit >> 5);
    store<u32>(word, load<u32>(word) | (1 << bit));
  }
}

/**
 * Writes the partners that entries need, if a filter may have them, until `limit` is reached, and returns where they
 * end. A state and its partner add up to the state at `sum`.
 */
export function sift(from: usize, end: usize, to: usize, limit: usize, filter: usize, bits: u32, sum: usize): usize {
  const whole = v128.load(sum);
  for (; from < end && to < limit; from += ENTRY) {
    const partner = i32x4.sub(whole, v128.load(from));
    const bit = inline.always(hashBelow(partner, bits));
    v128.store(to, partner);
    store<u64>(to, load<u64>(from, STATE), STATE);
    to += ((load<u32>(filter + 4 * (bit >> 5)) >> bit) & 1) * ENTRY;
  }
  stoppedAt = from;
  return to;
}

/** Sums the weight of each entry times that of its state in a table. */
export function weigh(from: usize, end: usize, table: usize, slots: u32): f64 {
  let sum: f64 = 0;
  for (let entry = from; entry < end; entry += ENTRY)
    sum += load<f64>(entry, STATE) * load<f64>(inline.always(findSlot(entry, table, slots)), STATE);
  return sum;
}

/** Keeps every `stride`-th state from the `first` on, and returns where they end. */
export function thin(from: usize, end: usize, first: f64, stride: f64): usize {
  let to = from;
  for (let index = first; from + usize(index) * STATE < end; index += stride) {
    v128.store(to, v128.load(from + usize(index) * STATE));
    to += STATE;
  }
  return to;
}
