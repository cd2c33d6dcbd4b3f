import type { PrintedRule, Tutorial } from "../../../core/contract/print.ts";
import { capitalise } from "../../../core/words.ts";
import { COLORS } from "../colors.ts";
import { drawPress } from "../render/print.ts";
import { PLACES } from "../rules.ts";
import type { Color, MoraJaiPuzzle, Presses } from "../types.ts";
import { COLOR_RULES, findColorsInPlay } from "./color-rules.ts";

/** A press that shows each colour's rule: the tile to press, and the tiles that are not gray, by their numbers. */
const DEMONSTRATIONS: Readonly<Record<Exclude<Color, "gray">, readonly [number, Partial<Record<number, Color>>]>> = {
  red: [5, { 1: "black", 3: "white", 5: "red", 8: "white" }],
  green: [1, { 1: "green", 9: "white" }],
  black: [4, { 4: "black", 5: "yellow", 6: "white" }],
  white: [4, { 4: "white", 7: "white" }],
  pink: [5, { 1: "white", 2: "black", 5: "pink" }],
  violet: [2, { 2: "violet", 5: "white" }],
  yellow: [8, { 5: "white", 8: "yellow" }],
  blue: [7, { 5: "yellow", 7: "blue" }],
  orange: [2, { 1: "white", 2: "orange", 3: "white" }],
};

function listRules(): PrintedRule[] {
  const colors = COLORS.flatMap((color): PrintedRule[] => {
    if (color === "gray") return [];
    const [tile, others] = DEMONSTRATIONS[color];
    const tiles = PLACES.map((place) => others[place + 1] ?? "gray");
    return [{ text: `${capitalise(color)} ${COLOR_RULES[color]}.`, figure: (frame) => drawPress(tiles, tile, frame) }];
  });
  return [
    {
      text: "A box has nine tiles, and a round goal at each corner. Press tiles, one at a time, until every corner tile has the colour of the goal beside it. Any way of getting there wins, and the best takes the fewest presses.",
    },
    {
      text: "Tiles are numbered 1 to 9, row by row. Your answer is the numbers of the tiles that you press, in order, written in the row of squares. To keep track, write the colours’ letters into an empty board after each press.",
    },
    { text: "What a press does depends on the tile's colour. Gray does nothing. Below, the pressed tile is ringed." },
    {
      text: "Tiles are “beside” each other if they share a side, while “around” takes in the diagonals too. At an edge, pink moves the neighbours that it has, and the last one goes to the place of the first. A tile with nothing to swap with stays put. Red makes its two changes at the same moment.",
    },
    {
      text: "When blue copies red, black tiles turn blue, and white ones black. When it copies white, it turns gray, gray tiles beside it turn blue, and blue ones gray. With a blue centre, blue does nothing.",
    },
    { text: "Each colour is shown by its first letter, but black is K, and gray is a dot." },
    ...colors,
  ];
}

function remind({ tiles }: MoraJaiPuzzle): string[] {
  const colors = findColorsInPlay(tiles).filter((color) => color !== "gray");
  return [
    "Press tiles until each corner tile has the colour of the goal beside it. Tiles are numbered 1 to 9, row by row.",
    colors.map((color) => `${capitalise(color)} ${COLOR_RULES[color]}.`).join(" "),
  ];
}

export const tutorial: Tutorial<MoraJaiPuzzle, Presses> = {
  credit: "Mora Jai boxes come from the game Blue Prince, by Dogubomb, who has no part in this book.",
  rules: listRules,
  remind,
  example: { depth: "4", goals: "same" },
  techniques: [
    {
      name: "swaps",
      title: "Swapping tiles",
      idea: "Yellow climbs, violet sinks, and green jumps across the centre. Each carries another tile the opposite way, and that passenger is often the one that matters. Work backwards from a corner: which tile could bring the right colour there?",
      stars: 1,
      steps: ["yellow", "violet", "green"],
      example: { depth: "4-5" },
    },
    {
      name: "shifts",
      title: "Sliding and turning",
      idea: "Black and pink move several tiles at once, so they can spoil one corner while they mend another. Line the tiles up first, and let one slide or turn bring them home together.",
      stars: 2,
      steps: ["black", "pink"],
      example: { depth: "4-5" },
    },
    {
      name: "recoloring",
      title: "Changing colours",
      idea: "Count before you press. If the box has too few tiles of a goal's colour, then red, white or orange must make them. Some changes can never be undone, so use a tile for its moves before you give it another colour.",
      stars: 3,
      steps: ["red", "white", "orange"],
      example: { depth: "4-5" },
    },
    {
      name: "copying",
      title: "Blue, the mimic",
      idea: "Blue borrows the power of whatever lies in the centre. Decide which power you need, bring that colour to the centre, and then press blue.",
      stars: 4,
      steps: COLORS.map((color) => `blue as ${color}`),
      example: { depth: "4-6" },
    },
  ],
};
