// The "backward" method: for one box at a time, a breadth-first search from its solved states through inverse presses.
//
// Each 64 states have a pair of bitmap words: `seen`, for those at the present depth or less, and `next`, for those one
// deeper. A leaf is a state that no deeper state's shortest solution passes through, so a state is a leaf exactly when
// all of its predecessors have been seen.
import { addToList, clearList, openList } from "./listing";
import { allocate, allocateFilled, postIncrement, TALLIES, TALLY_BYTES, word } from "./memory";
import { offerLeaf } from "./picks";
import {
  ALL_PLACES,
  BLACK,
  BLUE,
  colorAt,
  GRAY,
  GREEN,
  lanesAt,
  lanesOf,
  majorities,
  movingPlaces,
  ORANGE,
  PINK,
  paint,
  placesOf,
  RED,
  toggle,
  unpermute,
  VIOLET,
  WHITE,
  YELLOW,
} from "./presses";
import { blockFrom, blocks, numberOf, rankOf, stateCount, tilesIn } from "./ranking";

let marks: usize = 0;
let frontier: usize = 0;
let words: u32 = 0;
/** A bit for each colour that a state may have. */
let palette: i32 = 0;

export function prepareBackward(colors: i32): void {
  palette = colors;
  words = (stateCount + 63) >> 6;
  marks = allocateFilled(words * 16, 0);
  frontier = allocate(words * 8);
  openList();
}

/** Puts a state in `next` unless it has been seen, and returns 0 if it has. */
function visit(tiles: v128): u64 {
  const rank = rankOf(tiles);
  const pair = marks + ((rank >> 6) << 4);
  const fresh = ~load<u64>(pair) & (u64(1) << rank);
  store<u64>(pair, load<u64>(pair, 8) | fresh, 8);
  return fresh;
}

function allows(color: i32): bool {
  return ((palette >> color) & 1) !== 0;
}

/** Undoes a blue tile's press that copied `color`, if that leaves `color` in the centre. */
function undoCopy(tiles: v128, color: i32, place: i32): u64 {
  const before = unpermute(tiles, color, place);
  return i8x16.extract_lane_u(before, 4) === color ? visit(before) : 0;
}

function undoMoves(tiles: v128): u64 {
  let fresh: u64 = 0;
  for (let places = movingPlaces(tiles); places; places &= places - 1) {
    fresh |= visit(unpermute(tiles, colorAt(tiles, ctz(places)), ctz(places)));
  }
  for (let places = placesOf(tiles, BLUE); places; places &= places - 1) {
    const place = ctz(places);
    fresh |= undoCopy(tiles, GREEN, place) | undoCopy(tiles, BLACK, place) | undoCopy(tiles, PINK, place);
    fresh |= undoCopy(tiles, VIOLET, place) | undoCopy(tiles, YELLOW, place);
  }
  return fresh;
}

/** Before red's press every black tile was white, and any tiles of the pressed colour but one may have been black. */
function undoRed(tiles: v128, own: i32): u64 {
  const owned = placesOf(tiles, own);
  if (!owned || !allows(BLACK) || (placesOf(tiles, BLACK) && !allows(WHITE))) return 0;
  const whitened = paint(tiles, lanesOf(tiles, BLACK), WHITE);
  let fresh: u64 = 0;
  for (let wereBlack = owned; wereBlack; ) {
    wereBlack = (wereBlack - 1) & owned;
    fresh |= visit(paint(whitened, lanesAt(wereBlack), BLACK));
  }
  return fresh;
}

function undoRecoloring(tiles: v128): u64 {
  let fresh: u64 = 0;
  const centre = i32(i8x16.extract_lane_u(tiles, 4));
  if (!placesOf(tiles, WHITE)) {
    fresh |= undoRed(tiles, RED);
    if (centre === RED) fresh |= undoRed(tiles, BLUE);
  }
  for (let places = allows(WHITE) ? placesOf(tiles, GRAY) : 0; places; places &= places - 1) {
    fresh |= visit(toggle(tiles, WHITE, ctz(places)));
    if (centre === WHITE && allows(BLUE)) fresh |= visit(toggle(tiles, BLUE, ctz(places)));
  }
  const outvoted = allows(ORANGE) ? i8x16.bitmask(i8x16.eq(tiles, majorities(tiles))) & ALL_PLACES : 0;
  for (let places = outvoted; places; places &= places - 1) {
    const lane = lanesAt(places & -places);
    fresh |= visit(paint(tiles, lane, ORANGE));
    if (centre === ORANGE && allows(BLUE) && ctz(places) !== 4) fresh |= visit(paint(tiles, lane, BLUE));
  }
  return fresh;
}

export function startBox(): void {
  memory.fill(marks, 0, words * 16);
  memory.fill(TALLIES, 0, TALLY_BYTES);
  clearList();
}

/** Marks a solved state of the part, given as its number. */
export function addSolved(state: u32): void {
  let low: u64 = 0;
  for (let k: u32 = 0, rest = state; k < 64; k += 8, rest /= 10) low |= u64(rest % 10) << k;
  visit(i64x2.replace_lane(i64x2.splat(low), 1, state / 100000000));
}

/**
 * Tallies the states at one depth, marks those at the next, and says whether there were any at this one. It lists the
 * first `listBelow` leaves, or with `listsAll` every state.
 */
export function expand(depth: u32, listBelow: u32, sampleFrom: u32, listsAll: bool): bool {
  for (let k: u32 = 0; k < words; k++) {
    const next = load<u64>(marks + 16 * k, 8);
    store<u64>(frontier + 8 * k, next);
    if (next) v128.store(marks + 16 * k, i64x2.replace_lane(i64x2.splat(0), 0, load<u64>(marks + 16 * k) | next));
  }
  let block = blocks;
  for (let k: u32 = 0; k < words; k++) {
    for (let bits = load<u64>(frontier + 8 * k); bits; bits &= bits - 1) {
      const rank = 64 * k + u32(ctz(bits));
      block = blockFrom(block, rank);
      const tiles = tilesIn(block, rank);
      const slot = 2 * depth + u32((undoMoves(tiles) | undoRecoloring(tiles)) !== 0);
      if ((postIncrement(TALLIES, slot) < listBelow && slot === 2 * depth) || listsAll)
        addToList(TALLIES + 4 * slot, numberOf(tiles));
      if (sampleFrom && depth >= sampleFrom && slot === 2 * depth) offerLeaf(0, depth, rank);
    }
  }
  return word(TALLIES, 2 * depth) + word(TALLIES, 2 * depth + 1) > 0;
}
