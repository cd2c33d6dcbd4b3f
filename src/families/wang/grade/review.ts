import { rounded } from "../../../core/contract/grade.ts";
import type { Size } from "../../../core/contract/options.ts";
import { type Check, commonestShare, fairnessCheck, type Review } from "../../../core/contract/review.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { counted, percent } from "../../../core/words.ts";
import { listTiles, makeTilesKey, SIDES, WILD, wallColors } from "../geometry.ts";
import { unpair } from "../mates.ts";
import { Protoset, signaturesUpTo } from "../periods/periods.ts";
import { countCopies, layAll } from "../rules.ts";
import type { Loop, Mode, Placements, Sides, WangGrade, WangPuzzle } from "../types.ts";

/** Pictures have this many colours that are far apart. */
const MAX_CLEAR_COLORS = 12;
const MAX_CLEAR_TILES = 64;
const MAX_SHORT_PERIOD = 4;

function mode(puzzle: WangPuzzle): string {
  const { mode = "place", mental, loop = "none", rotations, pieces, links = [] } = puzzle;
  return [
    { place: "Place", shuffle: "Shuffle", "rotation-only": "Rotation Only" }[mode],
    mental && "Mental",
    (links.length > 0 || pieces.some((piece) => "cells" in piece)) && "Linked Tiles",
    puzzle.mates?.length && "Heads and tails",
    loop !== "none" && "Loop",
    rotations && mode !== "rotation-only" && "Turning",
    wallColors(puzzle).some((color) => color !== undefined) && "Walls",
    pieces.some((piece) => listTiles(piece).some(({ sides }) => sides.includes(WILD))) && "Wildcards",
    countCopies(puzzle).includes(Infinity) && "Unlimited stock",
  ]
    .filter(Boolean)
    .join(", ");
}

function distinct(tiles: readonly Sides[]): Sides[] {
  return [...new Map(tiles.map((sides) => [`${sides}`, sides])).values()];
}

function clarity({ pieces }: WangPuzzle): Check {
  const tiles = distinct(pieces.flatMap((piece) => listTiles(piece).map(({ sides }) => sides)));
  const colors = new Set(tiles.flat().filter((color) => color !== WILD)).size;
  const blurred = tiles.map((sides) => SIDES.map((side) => `${side} ${sides.with(side, -1)}`));
  const counts = new Map<string, number>();
  for (const key of blurred.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  const alike = blurred.filter((keys) => keys.some((key) => (counts.get(key) ?? 0) > 1)).length / tiles.length;
  return {
    name: "clarity",
    figure: rounded(alike, 2),
    text: `${counted(tiles.length, "different tile")} in ${counted(colors, "colour")}; ${percent(alike)} differ from another on one side only.`,
    warning: colors > MAX_CLEAR_COLORS || tiles.length > MAX_CLEAR_TILES || (tiles.length > 6 && alike > 0.85),
  };
}

function prototypes({ pieces }: WangPuzzle, solution: Placements): Check {
  const keys = pieces.map((piece) => makeTilesKey(listTiles(piece)));
  const used = solution.map(({ piece }) => keys[piece]);
  const [unused, lead] = [new Set(keys).size - new Set(used).size, commonestShare(used)];
  return {
    name: "prototypes",
    figure: rounded(lead, 2),
    text: `The commonest prototype makes up ${percent(lead)} of the solution, and ${unused || "none"} ${unused > 1 ? "are" : "is"} unused.`,
    warning: unused > 0 || (used.length >= 6 && lead > 0.4),
  };
}

/** A wildcard is given a colour that nothing else has, so only periods that need none are found. */
function repetition(puzzle: WangPuzzle, solution: Placements, budget: Budget): Check {
  const tiles = distinct(
    layAll(puzzle, solution).flatMap((tile) =>
      tile && !tile.sides.includes(WILD) ? [unpair(tile.sides, puzzle.mates)] : [],
    ),
  );
  const protoset = tiles.length > 0 ? new Protoset(tiles, budget) : undefined;
  const most = Math.min(MAX_SHORT_PERIOD, puzzle.width * puzzle.height - 1);
  const [w, h] = signaturesUpTo(most).find((signature) => protoset?.tilings(signature, 1).length) ?? [0, 0];
  return {
    name: "repetition",
    figure: w * h,
    text:
      w > 0
        ? `Its tiles can repeat with a period of ${counted(w * h, "tile")}.`
        : `Its tiles have no period of up to ${counted(most, "tile")}.`,
    warning: w > 0,
  };
}

function guess({ oneGuessShare, guessDepth }: WangGrade): Check {
  return {
    name: "guess",
    figure: oneGuessShare,
    text:
      guessDepth === 0
        ? "It needs no guess."
        : `One lucky placement takes away ${percent(oneGuessShare)} of the solver's work.`,
    warning: oneGuessShare > 0.9,
  };
}

export const review: Review<WangPuzzle, Placements> = {
  mode,
  checks: (puzzle, grade: WangGrade, solution, budget) => [
    clarity(puzzle),
    prototypes(puzzle, solution),
    repetition(puzzle, solution, budget),
    guess(grade),
    fairnessCheck(grade),
  ],
  fits: {
    size: ({ width, height }, size: Size) => width === size.width && height === size.height,
    mode: ({ mode = "place" }, asked: Mode) => mode === asked,
    loop: ({ loop = "none" }, asked: Loop) => loop === asked,
    rotations: ({ rotations = false }, asked: boolean) => rotations === asked,
    mental: ({ mental = false }, asked: boolean) => mental === asked,
    mates: ({ mates = [] }, asked: boolean) => mates.length > 0 === asked,
    frame: ({ frame }, asked: boolean) => (frame !== undefined) === asked,
    walls: ({ walls = [] }, count: number) => walls.length === count,
  },
  // No board is larger than 7×7, which fits a page with its pieces.
  repertoire: [
    { stars: 1, minutes: [0.8, 6], mode: "Place" },
    { stars: 2, minutes: [1.2, 9], mode: "Place" },
    { stars: 3, minutes: [3.5, 14], mode: "Place", settings: { keys: 2 } },
    { stars: 4, minutes: [6, 22], mode: "Place" },
    { stars: 5, minutes: [11, 35], mode: "Place" },
    { stars: 2, minutes: [2, 8], mode: "Shuffle", settings: { mode: "shuffle" } },
    { stars: 3, minutes: [3.5, 10], mode: "Shuffle", settings: { mode: "shuffle", keys: 2 } },
    { stars: 2, minutes: [1.2, 3.2], mode: "Rotation Only", settings: { mode: "rotation-only" } },
    { stars: 3, minutes: [3, 5], mode: "Rotation Only", settings: { mode: "rotation-only", keys: 2 } },
  ],
  // The ranges of minutes do not overlap, so every week rises.
  week: [
    { name: "In the frame", stars: 1, minutes: "1-2.1", size: 4, frame: true },
    { name: "On the spot", stars: 2, keys: 1, minutes: "2.2-3.2", size: 5, mode: "rotation-only" },
    { name: "Musical chairs", stars: 2, keys: 2, minutes: "3.3-4.3", size: 5, mode: "shuffle" },
    { name: "Hand in hand", stars: 3, keys: 2, minutes: "4.4-5.7", size: 5, linked: 3, mental: true },
    { name: "Stocktaking", stars: 3, keys: 2, minutes: "5.8-7.9", size: 5, uses: "counting" },
    { name: "Round the world", stars: 4, keys: 3, minutes: "8-11.9", size: 5, loop: "both", wildcards: 2 },
    { name: "Heads or tails", stars: 5, keys: 4, minutes: "12-30", size: 5, mates: true },
  ],
};
