import type { Kernel } from "../../cpu/load-kernel.ts";
import { writeRanking } from "./ranking.ts";
import { defineShader, type Shader } from "./shader.ts";

// A bit-parallel, top-down breadth-first search from the solved states, through predecessors. A row of a plane has
// `words` words, and each bit, or lane, belongs to one box of the batch.

/** The most words in a row: 512 boxes. */
export const MAX_WORDS = 16;

/**
 * What the `results` buffer holds for one depth: these fields in turn, each with a word for each lane.
 * A plain census has only the first two.
 */
export const FIELDS = {
  states: 0,
  leaves: 1,
  /** The complement of the lowest ticket, so that a cleared buffer means no draw yet. */
  ticket: 2,
  /** How many leaves have asked for a place in `offered`. */
  offers: 3,
  /** Where the lane's list starts in `listed`. */
  listStart: 4,
} as const;

export function countFields(isDetailed: boolean): number {
  return isDetailed ? FIELDS.listStart + 1 : FIELDS.leaves + 1;
}

/** Sets the bits of depth 0. `slotOfBox` numbers the job's boxes, and the batch starts at `firstSlot`. */
export const START = defineShader({
  reads: { boxOfRow: "array<u32>", slotOfBox: "array<u32>" },
  writes: { newer: "array<u32>", awakeUntil: "array<atomic<u32>>" },
  args: ["rows", "words", "firstSlot", "boxCount"],
  weight: 0.25,
  code: /* wgsl */ `
fn main(tile: u32, thread: u32) {
  let row = tile * TILE + thread;
  if (row >= args.rows) { return; }
  // For a box before the batch, this wraps round to a large number.
  let lane = slotOfBox[boxOfRow[row]] - args.firstSlot;
  if (lane >= args.boxCount) { return; }
  newer[row * args.words + lane / 32] = 1u << (lane % 32);
  atomicStore(&awakeUntil[tile], 1);
}`,
});

const TICKET_FACTORS = [0x85ebca6b, 0xc2b2ae35];

/** The inverse of an odd number modulo 2³², by Newton's iteration, which doubles the correct bits each time. */
function invert(odd: number): number {
  return [1, 2, 3, 4].reduce((inverse) => Math.imul(inverse, 2 - Math.imul(odd, inverse)), odd);
}

const INVERSE_FACTORS = TICKET_FACTORS.map(invert);

/** The row that drew a ticket. The hash of cpu/kernel/picks.ts is a bijection, so the device keeps only tickets. */
export function unhashTicket(ticket: number, salt: number): number {
  const mixed = Math.imul(ticket, INVERSE_FACTORS[1]);
  return (Math.imul(mixed ^ (mixed >>> 15) ^ (mixed >>> 30), INVERSE_FACTORS[0]) ^ salt) >>> 0;
}

/** A lane has `listRoom` places in `offered`. Whether its list is short enough to keep is known only after the depth. */
const OFFER_LEAF = /* wgsl */ `
fn offerLeaf(row: u32, lane: u32) {
  let at = args.firstResult + lane;
  if (args.depth >= args.sampleFrom) {
    let once = (row ^ salts[args.firstSlot + lane]) * ${TICKET_FACTORS[0]}u;
    let complement = ~((once ^ (once >> 15)) * ${TICKET_FACTORS[1]}u);
    let best = &results[at + ${FIELDS.ticket} * LANES];
    if (complement > atomicLoad(best)) { atomicMax(best, complement); }
  }
  let offers = &results[at + ${FIELDS.offers} * LANES];
  if (atomicLoad(offers) >= args.listRoom) { return; }
  let place = atomicAdd(offers, 1);
  if (place < args.listRoom) { offered[lane * args.listRoom + place] = row; }
}`;

/**
 * One depth. `newer` holds the states up to this depth and `older` those up to the one before, so their difference is
 * the frontier. Adding the frontier and its predecessors to `older` makes it the next depth's `newer`. What other
 * threads add meanwhile is not in `newer`, so it does not change the difference. A frontier bit that no predecessor
 * gains is a leaf. A thread takes one word of a row, and a tile that nothing was pushed to sleeps.
 */
export function deepen(
  words: number,
  isDetailed: boolean,
): Shader<
  "spans" | "predecessors" | "newer" | "older" | "awakeUntil" | "results" | "salts" | "offered",
  "rows" | "depth" | "firstResult" | "firstSlot" | "sampleFrom" | "listRoom"
> {
  const atomics = "array<atomic<u32>>";
  return {
    reads: {
      spans: "array<vec2u>",
      predecessors: "array<u32>",
      newer: "array<u32>",
      ...(isDetailed && { salts: "array<u32>" }),
    },
    writes: {
      older: atomics,
      awakeUntil: atomics,
      results: atomics,
      ...(isDetailed && { offered: "array<u32>" }),
    },
    args: ["rows", "depth", "firstResult", "firstSlot", "sampleFrom", "listRoom"],
    weight: isDetailed ? 2 : 1,
    code: /* wgsl */ `
const WORDS = ${words}u;
const LANES = 32 * WORDS;
${isDetailed ? OFFER_LEAF : ""}

// For each lane, the tile's states in the low half and its leaves in the high half.
var<workgroup> tally: array<atomic<u32>, LANES>;
var<workgroup> tileAwakeUntil: u32;

// Returns the bits that some predecessor gained.
fn push(row: u32, word: u32, frontier: u32) -> u32 {
  var passed = 0u;
  let span = spans[row];
  for (var edge = span.x; edge < span.y; edge++) {
    let source = predecessors[edge];
    let gained = frontier & ~newer[source * WORDS + word];
    if (gained == 0) { continue; }
    passed |= gained;
    atomicOr(&older[source * WORDS + word], gained);
    atomicStore(&awakeUntil[source / TILE], args.depth + 2);
  }
  return passed;
}

fn main(tile: u32, thread: u32) {
  // Other workgroups raise this meanwhile. Either value is right: a tile that is woken a depth early finds no frontier.
  if (thread == 0) { tileAwakeUntil = atomicLoad(&awakeUntil[tile]); }
  if (workgroupUniformLoad(&tileAwakeUntil) <= args.depth) { return; }
  let word = thread % WORDS;
  let endRow = min(args.rows, (tile + 1) * TILE);
  for (var row = tile * TILE + thread / WORDS; row < endRow; row += THREADS / WORDS) {
    let at = row * WORDS + word;
    let frontier = newer[at] & ~atomicLoad(&older[at]);
    if (frontier == 0) { continue; }
    atomicOr(&older[at], frontier);
    let leaves = frontier & ~push(row, word, frontier);
    for (var bits = frontier; bits != 0; bits &= bits - 1) {
      let bit = firstTrailingBit(bits);
      let isLeaf = (leaves >> bit) & 1;
      atomicAdd(&tally[32 * word + bit], 1 + (isLeaf << 16));
      ${isDetailed ? "if (isLeaf != 0) { offerLeaf(row, 32 * word + bit); }" : ""}
    }
  }
  workgroupBarrier();
  for (var lane = thread; lane < LANES; lane += THREADS) {
    let both = atomicLoad(&tally[lane]);
    let at = args.firstResult + lane;
    if (both != 0) { atomicAdd(&results[at + ${FIELDS.states} * LANES], both & 0xffff); }
    if (both > 0xffff) { atomicAdd(&results[at + ${FIELDS.leaves} * LANES], both >> 16); }
  }
}`,
  };
}

/**
 * After a depth, appends the states of each list that is under the limit to `listed`, with a workgroup for each lane.
 * The cursor `totals[0]` goes on counting when `listed` is full, so that the host can tell.
 */
export function keepLists(
  kernel: Kernel,
): Shader<
  "offered" | "blocks" | "tables" | "results" | "totals" | "listed",
  "lanes" | "firstResult" | "listBelow" | "listRoom" | "blockCount"
> {
  return defineShader({
    reads: { offered: "array<u32>", blocks: "array<Block>", tables: "array<u32>" },
    writes: { results: "array<u32>", totals: "array<atomic<u32>>", listed: "array<u32>" },
    args: ["lanes", "firstResult", "listBelow", "listRoom", "blockCount"],
    weight: 16,
    code: /* wgsl */ `${writeRanking(kernel)}
var<workgroup> listStart: u32;

fn main(lane: u32, thread: u32) {
  let at = args.firstResult + lane;
  let leaves = results[at + ${FIELDS.leaves} * args.lanes];
  let kept = select(0, leaves, leaves < args.listBelow);
  if (thread == 0) {
    listStart = atomicAdd(&totals[0], kept);
    results[at + ${FIELDS.listStart} * args.lanes] = listStart;
  }
  workgroupBarrier();
  for (var k = thread; k < kept && listStart + k < arrayLength(&listed); k += THREADS) {
    listed[listStart + k] = pack(unrank(offered[lane * args.listRoom + k]));
  }
}`,
  });
}
