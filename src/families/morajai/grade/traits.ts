import { encodeColor, OPEN, VIOLET, YELLOW } from "../colors.ts";
import { encodeState, PLACES, unpack } from "../rules.ts";
import { imageOfState, NEAR_SYMMETRIES } from "../symmetry/canonical.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { encodeEffect, tracePresses } from "./press-trace.ts";

/** Tiles that differ in one place are alike only if the generator chose at least this many. */
const MIN_CHOSEN = 6;
/** Solutions with fewer changes of effect than this are so few that the lengths of their runs and the goals must agree too. */
const MIN_RUNS = 5;

/** The tiles that the generator chose, with each left out in turn. Without a draft, a mirror image has the same ones. */
function listLayouts({ tiles }: MoraJaiPuzzle, draft?: MoraJaiPuzzle): string[] {
  const state = encodeState(tiles);
  const chosen = PLACES.filter((place) => !draft || draft.tiles[place] === OPEN);
  if (chosen.length < MIN_CHOSEN) return [];
  const mirrors = chosen.length === PLACES.length ? NEAR_SYMMETRIES : [];
  const images = [
    { places: PLACES, digits: unpack(state) },
    ...mirrors.map((symmetry) => ({ places: symmetry.places, digits: unpack(imageOfState(symmetry, state)) })),
  ];
  const spellWithout = (gap: number): string[] =>
    images.map(({ places, digits }) => chosen.map((place) => (place === places[gap] ? OPEN : digits[place])).join(""));
  return chosen.map((gap) => `layout:${spellWithout(gap).sort()[0]}`);
}

/** Yellow and violet are one, since a mirror exchanges them. */
function mergeMirrored(color: number): number {
  return color === YELLOW ? VIOLET : color;
}

/** The effects of the solution's presses, in order. */
function spellOrder({ tiles, goals, solution = [] }: MoraJaiPuzzle): string {
  const effects = tracePresses(encodeState(tiles), solution).map((press) =>
    encodeEffect({ ...press, acting: mergeMirrored(press.acting) }),
  );
  const runs = effects.filter((effect, k) => effect !== effects[k - 1]);
  return runs.length < MIN_RUNS
    ? `presses:${effects} for ${goals.map(encodeColor).map(mergeMirrored).sort()}`
    : `order:${runs}`;
}

/** Two boxes are near twins if their tiles differ in one place at most, or their solutions do the same things in order. */
export function listTraits(puzzle: MoraJaiPuzzle, draft?: MoraJaiPuzzle): string[] {
  return [...listLayouts(puzzle, draft), spellOrder(puzzle)];
}
