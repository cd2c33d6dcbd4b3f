// A part's press graph in compressed sparse row form. States are named by rank.
import { allocate, allocateFilled, releaseFrom, setWord } from "./memory";
import {
  actingColors,
  boxSolvedBy,
  colorAt,
  lanesAt,
  majorities,
  movingPlaces,
  NO_COLOR,
  ORANGE,
  permute,
  placesOf,
  RED,
  redden,
  toggle,
  WHITE,
} from "./presses";
import { blockFrom, blocks, rankOf, stateCount, tilesIn } from "./ranking";

/** State v leads to the states edges[edgeStarts[v]] up to edges[edgeStarts[v + 1]], never itself. Repeats are rare, and harmless. */
export let edgeStarts: usize = 0;
export let edges: usize = 0;
/** For each state, the box that it solves (u16). */
export let boxes: usize = 0;

/** Writes a state's successors from the edge `first`, and returns the next free edge. */
function listSuccessors(tiles: v128, rank: u32, first: u32): u32 {
  const acting = actingColors(tiles);
  let count = first;
  // The successors so far, in two shift registers, so that a repeat is found with no branch.
  let newer = i32x4.splat(rank);
  let older = newer;
  for (let places = movingPlaces(acting); places; places &= places - 1) {
    const next = rankOf(permute(tiles, colorAt(acting, ctz(places)), ctz(places)));
    const spread = i32x4.splat(next);
    setWord(edges, count, next);
    count += u32(!v128.any_true(v128.or(i32x4.eq(newer, spread), i32x4.eq(older, spread)))) & u32(next !== rank);
    older = i32x4.shuffle(newer, older, 3, 4, 5, 6);
    newer = i32x4.shuffle(spread, newer, 3, 4, 5, 6);
  }
  // Every red tile's press is the same, and so is that of every blue tile which copies red.
  const reds = placesOf(tiles, RED);
  const copies = placesOf(acting, RED) & ~reds;
  for (let places = (reds & -reds) | (copies & -copies); places; places &= places - 1) {
    const next = rankOf(redden(tiles, colorAt(tiles, ctz(places))));
    setWord(edges, count, next);
    count += u32(next !== rank);
  }
  for (let places = placesOf(acting, WHITE); places; places &= places - 1) {
    setWord(edges, count++, rankOf(toggle(tiles, colorAt(tiles, ctz(places)), ctz(places))));
  }
  const winners = majorities(tiles);
  const outvoted = placesOf(acting, ORANGE) & ~placesOf(winners, NO_COLOR) & ~i8x16.bitmask(i8x16.eq(tiles, winners));
  for (let places = outvoted; places; places &= places - 1) {
    setWord(edges, count++, rankOf(v128.bitselect(winners, tiles, lanesAt(places & -places))));
  }
  return count;
}

/** For each state, its component, which components.ts finds. */
export let components: usize = 0;

export function buildGraph(): void {
  components = allocateFilled(stateCount * 4, 0);
  boxes = allocate(stateCount * 2);
  edgeStarts = allocate(stateCount * 4 + 4);
  edges = allocate(stateCount * 9 * 4);
  let count: u32 = 0;
  for (let rank: u32 = 0, block = blocks; rank < stateCount; rank++) {
    block = blockFrom(block, rank);
    const tiles = tilesIn(block, rank);
    store<u16>(boxes + 2 * rank, boxSolvedBy(tiles));
    setWord(edgeStarts, rank, count);
    count = listSuccessors(tiles, rank, count);
  }
  setWord(edgeStarts, stateCount, count);
  releaseFrom(edges + 4 * count);
}
