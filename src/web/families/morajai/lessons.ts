import { capitalise } from "../../../core/words.ts";
import { COLOR_RULES, findColorsInPlay } from "../../../families/morajai/explain/color-rules.ts";
import type { Color, MoraJaiPuzzle } from "../../../families/morajai/types.ts";
import type { Lesson } from "../view.ts";

/** For each colour, a box that needs its rule, and what to say after the rule. The simplest come first. */
const EXERCISES: readonly (readonly [color: Color, puzzle: string, advice: string])[] = [
  ["yellow", "..Y/.../Y..:YY..", "In the top row it does nothing. Raise the lower yellow tile to the top."],
  ["violet", "V../..V/...:..VV", "In the bottom row it does nothing. Sink both violet tiles to the bottom."],
  [
    "gray",
    ".../.../Y.Y:.",
    "But other tiles can move it, and it can be a goal. Raise the yellow tiles to bring gray down.",
  ],
  ["green", "G../.../G..:.GG.", "In the centre it does nothing. Send both green tiles across."],
  ["black", ".K./.../K..:K.K.", "Take the lower black tile to the right, and the upper one round to the left."],
  [
    "pink",
    ".R./RPR/.R.:R",
    "Diagonal neighbours move too, and at an edge they jump the gap. Move the red tiles into the corners.",
  ],
  [
    "white",
    ".../.W./...:W",
    "Only tiles that share a side count. Press the centre, and then spread white to the corners.",
  ],
  [
    "red",
    "W.W/.R./K.K:R",
    "Both happen at once, so a white tile needs two presses to become red. Make every corner red.",
  ],
  [
    "orange",
    "ORO/RRO/R.R:R",
    "Only tiles that share a side count. The top right tile has a tie, so turn the tile below it red first.",
  ],
  [
    "blue",
    "B../.G./B..:.BB.",
    "Here the centre is green, so blue swaps with the tile opposite. Send both across. Copying red or white, it makes blue tiles.",
  ],
];

export const MORAJAI_LESSONS: readonly Lesson<MoraJaiPuzzle>[] = [
  {
    topic: "basics",
    title: "The basics",
    puzzle: "Y../..Y/Y.Y:Y",
    text: "Yellow swaps with the tile above it. Three corners are yellow already: raise the yellow tile on the right into the fourth. Then press the four round buttons.",
  },
  ...EXERCISES.map(
    ([color, puzzle, advice]): Lesson<MoraJaiPuzzle> => ({
      topic: color,
      title: capitalise(color),
      puzzle,
      text: `${capitalise(color)} ${COLOR_RULES[color]}. ${advice}`,
      helpsWith: ({ tiles }) => findColorsInPlay(tiles).includes(color),
      isRule: color !== "gray",
    }),
  ),
];
