import { FORMAT } from "../../core/contract/puzzle.ts";
import { BLACK, BLUE, COLORS, encodeColor, GRAY, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } from "./colors.ts";
import type { Color, MoraJaiPuzzle } from "./types.ts";

// Inside the family a state is a decimal number, a place is a tile's number less one, and place p is the digit
// worth 10^p. A box is the number whose four digits are its goals.

export const CENTRE = 4;
export const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Clockwise from the top left, like the goals. */
export const CORNERS = [0, 2, 8, 6];
export const CORNER_NAMES = ["top left", "top right", "bottom right", "bottom left"];
/** Boxes are numbered from 0 up to this, which is not one. */
export const BOX_COUNT = 10_000;
/** The census shows that no state of any box is deeper. */
export const GREATEST_DEPTH = 84;
const PLACE_VALUES = Int32Array.from(PLACES, (place) => 10 ** place);

/** Each place's neighbours, diagonals too, in clockwise order. */
const RINGS = [
  [1, 4, 3],
  [2, 5, 4, 3, 0],
  [5, 4, 1],
  [0, 1, 4, 7, 6],
  [0, 1, 2, 5, 8, 7, 6, 3],
  [2, 8, 7, 4, 1],
  [3, 4, 7],
  [4, 5, 8, 6, 3],
  [5, 7, 4],
];

/** Each place's side neighbours: those in its ring whose number differs from its own by an odd amount. */
export const SIDES = RINGS.map((ring, place) => ring.filter((other) => (other + place) % 2 === 1));

/** The tiles that a colour's press moves: each goes to the next place in the list, and the last to the first. */
export function listCycle(color: number, place: number): readonly number[] {
  const rowStart = place - (place % 3);
  if (color === GREEN && place !== CENTRE) return [place, 8 - place];
  if (color === YELLOW && place > 2) return [place, place - 3];
  if (color === VIOLET && place < 6) return [place, place + 3];
  if (color === BLACK) return [rowStart, rowStart + 1, rowStart + 2];
  return color === PINK ? RINGS[place] : [];
}

const CYCLES = COLORS.flatMap((_, color) => PLACES.map((place) => listCycle(color, place)));
/** For each colour and place, the other place of a swap: the place itself if nothing moves, or -1 if it is no swap. */
const PARTNERS = Int8Array.from(CYCLES, (cycle, k) =>
  recolors(Math.floor(k / 9)) || cycle.length > 2 ? -1 : (cycle[1] ?? k % 9),
);

export function unpack(state: number, tiles: Uint8Array = new Uint8Array(9)): Uint8Array {
  for (let place = 0, rest = state; place < 9; place++, rest = (rest / 10) | 0) tiles[place] = rest % 10;
  return tiles;
}

export function pack(tiles: ArrayLike<number>): number {
  return PLACES.reduce((state, place) => state + tiles[place] * PLACE_VALUES[place], 0);
}

export function encodeState(tiles: readonly Color[]): number {
  return pack(tiles.map(encodeColor));
}

export function decodeState(state: number): Color[] {
  const tiles = unpack(state);
  return PLACES.map((place) => COLORS[tiles[place]]);
}

export function encodeGoals(goals: readonly Color[]): number {
  return goals.reduce((box, goal) => box * 10 + encodeColor(goal), 0);
}

export function boxId(box: number): string {
  return String(box).padStart(4, "0");
}

export function decodeGoals(box: number): number[] {
  return [...boxId(box)].map(Number);
}

export function makePuzzle(box: number, state: number): MoraJaiPuzzle {
  if (!(box < 10 ** 4 && state < 10 ** 9))
    throw new RangeError(`A box has four digits and a state nine, not ${box} and ${state}.`);
  return {
    format: FORMAT,
    family: "morajai",
    tiles: decodeState(state),
    goals: decodeGoals(box).map((goal) => COLORS[goal]),
  };
}

/** The one box that these tiles solve. */
export function boxSolvedBy(tiles: Uint8Array): number {
  return tiles[0] * 1000 + tiles[2] * 100 + tiles[8] * 10 + tiles[6];
}

/** The colour whose rule a press follows. Blue with a blue centre stays blue, which does nothing. */
export function actingColor(tiles: Uint8Array, place: number): number {
  return tiles[place] === BLUE ? tiles[CENTRE] : tiles[place];
}

export function recolors(acting: number): boolean {
  return acting === RED || acting === WHITE || acting === ORANGE;
}

/** The commonest colour beside a place, or -1 on a tie. Of two to four tiles, that is the only colour to come twice. */
function commonest(tiles: Uint8Array, place: number): number {
  const sides = SIDES[place];
  let once = 0;
  let twice = 0;
  for (let k = 0; k < sides.length; k++) {
    twice |= once & (1 << tiles[sides[k]]);
    once |= 1 << tiles[sides[k]];
  }
  return twice & (twice - 1) ? -1 : 31 - Math.clz32(twice);
}

/** What a press that follows the rule of red, white or orange adds to the state's number. */
function recolor(tiles: Uint8Array, place: number, acting: number): number {
  const own = tiles[place];
  let change = 0;
  if (acting === RED) {
    for (let other = 0; other < 9; other++) {
      if (tiles[other] === WHITE) change += (BLACK - WHITE) * PLACE_VALUES[other];
      else if (tiles[other] === BLACK) change += (own - BLACK) * PLACE_VALUES[other];
    }
  } else if (acting === WHITE) {
    const sides = SIDES[place];
    change += (GRAY - own) * PLACE_VALUES[place];
    for (let k = 0; k < sides.length; k++) {
      if (tiles[sides[k]] === GRAY) change += (own - GRAY) * PLACE_VALUES[sides[k]];
      else if (tiles[sides[k]] === own) change += (GRAY - own) * PLACE_VALUES[sides[k]];
    }
  } else {
    const winner = commonest(tiles, place);
    if (winner >= 0) change = (winner - own) * PLACE_VALUES[place];
  }
  return change;
}

/** The state after a press. `tiles` is `state` unpacked, and is left alone so that nine presses can share it. */
export function applyPress(state: number, tiles: Uint8Array, place: number): number {
  const acting = actingColor(tiles, place);
  const partner = PARTNERS[acting * 9 + place];
  if (partner >= 0)
    return state + Math.imul(tiles[partner] - tiles[place], PLACE_VALUES[place] - PLACE_VALUES[partner]);
  if (recolors(acting)) return state + recolor(tiles, place, acting);
  const cycle = CYCLES[acting * 9 + place];
  let next = state;
  for (let to = 0, from = cycle.length - 1; to < cycle.length; from = to++) {
    next += (tiles[cycle[from]] - tiles[cycle[to]]) * PLACE_VALUES[cycle[to]];
  }
  return next;
}

/** The nine tiles after pressing tile 1 to 9. */
export function press(tiles: readonly Color[], tile: number): Color[] {
  if (!PLACES.includes(tile - 1)) throw new RangeError(`There is no tile ${tile}: they are numbered 1 to 9.`);
  const state = encodeState(tiles);
  return decodeState(applyPress(state, unpack(state), tile - 1));
}

/** The tiles at the start and after each press. */
export function replay(tiles: readonly Color[], presses: readonly number[]): (readonly Color[])[] {
  const boards = [tiles];
  for (const tile of presses) boards.push(press(boards[boards.length - 1], tile));
  return boards;
}

export const RULES = [
  "Press tiles until each of the four corner tiles has the colour of the goal beside it. A tile acts by its colour.",
  "Gray does nothing.",
  "Red turns every white tile black and, at the same time, every black tile red.",
  "Green swaps with the tile opposite, through the centre.",
  "Black moves its row one step right. The last tile comes round to the front.",
  "White turns gray. Gray tiles that share a side with it turn white, and white ones turn gray.",
  "Pink turns all the tiles around it, diagonals too, one step clockwise.",
  "Violet swaps with the tile below it, and yellow with the tile above it.",
  "Orange takes the commonest colour among the tiles that share a side with it. A tie does nothing.",
  "Blue acts as the centre tile's colour would, but at its own place and as blue: copying red it turns black tiles " +
    "blue, and copying white it spreads and clears blue. It does nothing if the centre is blue.",
];
