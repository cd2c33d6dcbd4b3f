import { FORMAT } from "../../core/contract/puzzle.ts";
import { Alphabet } from "../../core/grid/alphabet.ts";
import { listed, nameCell } from "../../core/words.ts";
import { cellOf, type Shape } from "./grid.ts";
import type { MarupekePuzzle, Rows } from "./types.ts";

export { MAX_SIDE } from "../../core/grid/rows.ts";

const WORDS = /^(#+ )?(box|ox|bob|boo|xbox)( (- )?(box|ox|bob|boo|xbox))*[\s,;]*$/i;

/** The marks may be typed as their Japanese, Cyrillic and Greek lookalikes. B is a block, so "Box" could be a row. */
export const ALPHABET = new Alphabet({
  marks: { O: "o〇○◯⭕ОоΟο", X: "x×✕✗✖❌✘ХхΧχ" },
  draftMarks: "*!",
  hasBlocks: true,
  isWord: (text) => WORDS.test(text) && !/^(# )?(OX|ox)( OX| ox)*$/.test(text),
});

export const RULES = [
  "Fill every empty cell with O or X, so that no three equal marks follow each other in a row, a column or a diagonal.",
  "A block (a filled square, # in text) takes no mark, and breaks a run: two marks on either side of it do not follow each other.",
  "A proper puzzle has exactly one solution. A cell is named by its row and column: r2c3 is in row 2, column 3.",
];

export function makePuzzle(rows: Rows): MarupekePuzzle {
  return { format: FORMAT, family: "marupeke", rows };
}

export function namePlace(shape: Shape, place: number): string {
  return nameCell(shape.width, cellOf(shape, place));
}

export function namePlaces(shape: Shape, places: readonly number[]): string {
  return listed(places.toSorted((a, b) => a - b).map((place) => namePlace(shape, place)));
}
