import { BLACK, PINK, RED, VIOLET, WHITE, YELLOW } from "../colors.ts";
import { CORNERS, decodeGoals, encodeGoals, encodeState, makePuzzle, PLACES, pack, unpack } from "../rules.ts";
import type { MoraJaiPuzzle } from "../types.ts";

type HasColor = (color: number) => boolean;

/** Pink turns its neighbours clockwise, which a mirror breaks. */
const lacksPink = (has: HasColor): boolean => !has(PINK);
/** Black moves its row to the right, which an exchange of left and right breaks. Red turns white into black. */
const lacksBlack = (has: HasColor): boolean => !has(BLACK) && !(has(RED) && has(WHITE));

/** Every symmetry here is its own inverse. */
export interface Symmetry {
  readonly name: string;
  /** When it is exact, in words. */
  readonly condition: string;
  /** The same condition, on the colours that the tiles have. */
  readonly isExact: (has: HasColor) => boolean;
  /** Where each place goes. */
  readonly places: readonly number[];
  /** Whether it turns the box upside down, so that yellow and violet exchange. */
  readonly upends: boolean;
}

const IDENTITY: Symmetry = {
  name: "The identity",
  condition: "always",
  isExact: () => true,
  places: PLACES,
  upends: false,
};
export const TOP_BOTTOM: Symmetry = {
  name: "The top-bottom mirror, with yellow and violet exchanged,",
  condition: "no tile is pink",
  isExact: lacksPink,
  places: [6, 7, 8, 3, 4, 5, 0, 1, 2],
  upends: true,
};
const HALF_TURN: Symmetry = {
  name: "The half turn, with yellow and violet exchanged,",
  condition: "black cannot occur",
  isExact: lacksBlack,
  places: [8, 7, 6, 5, 4, 3, 2, 1, 0],
  upends: true,
};
const LEFT_RIGHT: Symmetry = {
  name: "The left-right mirror",
  condition: "no tile is pink and black cannot occur",
  isExact: (has) => lacksPink(has) && lacksBlack(has),
  places: [2, 1, 0, 5, 4, 3, 8, 7, 6],
  upends: false,
};
export const NEAR_SYMMETRIES = [TOP_BOTTOM, HALF_TURN, LEFT_RIGHT];

export function imageOfColor({ upends }: Symmetry, color: number): number {
  return upends && (color === YELLOW || color === VIOLET) ? YELLOW + VIOLET - color : color;
}

export function imageOfBox(symmetry: Symmetry, box: number): number {
  const goals = decodeGoals(box);
  return Number(
    CORNERS.map((corner) => imageOfColor(symmetry, goals[CORNERS.indexOf(symmetry.places[corner])])).join(""),
  );
}

export function imageOfState(symmetry: Symmetry, state: number): number {
  const tiles = unpack(state);
  return pack(symmetry.places.map((place) => imageOfColor(symmetry, tiles[place])));
}

function listExactSymmetries(tiles: Uint8Array): Symmetry[] {
  return [IDENTITY, ...NEAR_SYMMETRIES].filter(({ isExact }) => isExact((color) => tiles.includes(color)));
}

interface Image {
  readonly symmetry: Symmetry;
  readonly box: number;
  readonly state: number;
}

function listImages(box: number, state: number): Image[] {
  return listExactSymmetries(unpack(state)).map((symmetry) => ({
    symmetry,
    box: imageOfBox(symmetry, box),
    state: imageOfState(symmetry, state),
  }));
}

function images({ goals, tiles }: MoraJaiPuzzle): Image[] {
  return listImages(encodeGoals(goals), encodeState(tiles));
}

/** The image with the lowest box, and then the lowest state. */
export function findCanonicalImage(box: number, state: number): Image {
  return listImages(box, state).sort((a, b) => a.box - b.box || a.state - b.state)[0];
}

export function symmetries(puzzle: MoraJaiPuzzle): MoraJaiPuzzle[] {
  return images(puzzle).map(({ box, state }) => makePuzzle(box, state));
}

export function canonical(puzzle: MoraJaiPuzzle): MoraJaiPuzzle {
  const least = findCanonicalImage(encodeGoals(puzzle.goals), encodeState(puzzle.tiles));
  return makePuzzle(least.box, least.state);
}

/** For each symmetry that leaves the puzzle as it is, the places that it leaves where they are. */
export function listFixedPlaces(puzzle: MoraJaiPuzzle): number[][] {
  const all = images(puzzle);
  return all
    .filter(({ box, state }) => box === all[0].box && state === all[0].state)
    .map(({ symmetry }) => PLACES.filter((place) => symmetry.places[place] === place));
}
