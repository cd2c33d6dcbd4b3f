// Exits are the edges that leave a component. Each is a pair of row addresses, from and to. The rows that they lead to
// are no longer in the cache, so a component's exits are sorted by them, which lets the processor fetch ahead.
import { componentCount } from "./components";
import { allocate, postIncrement, setWord, takePrefixSums, word } from "./memory";

export const EXIT_BYTES: usize = 8;
/** Fewer exits than this are not worth sorting. */
const MIN_SORTED: usize = 256;
const DIGIT_BITS: u32 = 10;
/** The sort ignores this many low bits of an address. Two digits cover the rest, for the rows of any part. */
const IGNORED_BITS: u32 = 8;

/** For each component, and once more for the end: the address of its first exit. */
let firstExits: usize = 0;
let exitsEnd: usize = 0;
let buckets: usize = 0;

export function firstExit(component: u32): usize {
  return word(firstExits, component);
}

export function sourceOf(exit: usize): usize {
  return load<u32>(exit);
}

export function targetOf(exit: usize): usize {
  return load<u32>(exit, 4);
}

export function openExits(count: u32): void {
  buckets = allocate(4 << DIGIT_BITS);
  firstExits = allocate(componentCount * 4 + 4);
  exitsEnd = allocate(count * EXIT_BYTES);
  setWord(firstExits, 0, u32(exitsEnd));
}

export function addExit(from: u32, to: u32): void {
  store<u32>(exitsEnd, from);
  store<u32>(exitsEnd, to, 4);
  exitsEnd += EXIT_BYTES;
}

function digitOf(exit: usize, rows: usize, shift: u32): u32 {
  return (u32(targetOf(exit) - rows) >> shift) & ((1 << DIGIT_BITS) - 1);
}

/** One pass of a radix sort. */
function sortByDigit(source: usize, target: usize, bytes: usize, rows: usize, shift: u32): void {
  memory.fill(buckets, 0, 4 << DIGIT_BITS);
  for (let exit = source; exit < source + bytes; exit += EXIT_BYTES) postIncrement(buckets, digitOf(exit, rows, shift));
  takePrefixSums(buckets, 1 << DIGIT_BITS);
  for (let exit = source; exit < source + bytes; exit += EXIT_BYTES) {
    store<u64>(target + EXIT_BYTES * postIncrement(buckets, digitOf(exit, rows, shift)), load<u64>(exit));
  }
}

/** Sorts the exits that were added since the last component. `scratch` must have room for them. */
export function closeExits(component: u32, rows: usize, scratch: usize): void {
  const first = firstExit(component);
  setWord(firstExits, component + 1, u32(exitsEnd));
  if (exitsEnd - first < MIN_SORTED * EXIT_BYTES) return;
  sortByDigit(first, scratch, exitsEnd - first, rows, IGNORED_BITS);
  sortByDigit(scratch, first, exitsEnd - first, rows, IGNORED_BITS + DIGIT_BITS);
}
