import { BLACK, PINK, RED, VIOLET, WHITE, YELLOW } from "./colors.ts";
import { boxOf, CORNERS, goalsOf, PLACES, pack, puzzleOf, stateOf, unpack } from "./rules.ts";
import type { MoraJaiPuzzle } from "./types.ts";

/** Every symmetry here is its own inverse. */
interface Symmetry {
  /** Where each place goes. */
  readonly places: readonly number[];
  /** Whether it turns the box upside down, so that yellow and violet exchange. */
  readonly upends: boolean;
}

const IDENTITY: Symmetry = { places: PLACES, upends: false };
const TOP_BOTTOM: Symmetry = { places: [6, 7, 8, 3, 4, 5, 0, 1, 2], upends: true };
const HALF_TURN: Symmetry = { places: [8, 7, 6, 5, 4, 3, 2, 1, 0], upends: true };
const LEFT_RIGHT: Symmetry = { places: [2, 1, 0, 5, 4, 3, 8, 7, 6], upends: false };

/** Pink turns clockwise, which a mirror breaks. Black moves right, which an exchange of left and right breaks. */
function exactSymmetries(tiles: Uint8Array): Symmetry[] {
  const noPink = !tiles.includes(PINK);
  const noBlack = !tiles.includes(BLACK) && !(tiles.includes(RED) && tiles.includes(WHITE));
  const holds = [true, noPink, noBlack, noPink && noBlack];
  return [IDENTITY, TOP_BOTTOM, HALF_TURN, LEFT_RIGHT].filter((_, k) => holds[k]);
}

function images(puzzle: MoraJaiPuzzle): { symmetry: Symmetry; box: number; state: number }[] {
  const tiles = unpack(stateOf(puzzle.tiles));
  const goals = goalsOf(boxOf(puzzle.goals));
  return exactSymmetries(tiles).map((symmetry) => {
    const { places, upends } = symmetry;
    const turned = (color: number): number =>
      upends && (color === YELLOW || color === VIOLET) ? YELLOW + VIOLET - color : color;
    const box = Number(CORNERS.map((corner) => turned(goals[CORNERS.indexOf(places[corner])])).join(""));
    return { symmetry, box, state: pack(places.map((place) => turned(tiles[place]))) };
  });
}

export function symmetries(puzzle: MoraJaiPuzzle): MoraJaiPuzzle[] {
  return images(puzzle).map(({ box, state }) => puzzleOf(box, state));
}

export function canonical(puzzle: MoraJaiPuzzle): MoraJaiPuzzle {
  const [least] = images(puzzle).sort((a, b) => a.box - b.box || a.state - b.state);
  return puzzleOf(least.box, least.state);
}

/** For each symmetry that leaves the puzzle as it is, the places that it leaves where they are. */
export function stillPlaces(puzzle: MoraJaiPuzzle): number[][] {
  const all = images(puzzle);
  return all
    .filter(({ box, state }) => box === all[0].box && state === all[0].state)
    .map(({ symmetry }) => PLACES.filter((place) => symmetry.places[place] === place));
}
