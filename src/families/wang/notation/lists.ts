import { InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { counted, quoted } from "../../../core/words.ts";
import { WILD } from "../geometry.ts";
import { makePuzzle } from "../rules.ts";
import type { Side, Sides } from "../types.ts";
import { checkPuzzle } from "./check.ts";
import { cannotHold, everyCopy, type Form, makeProtosetPuzzle, protosetTiles, sizeFrom } from "./form.ts";
import { inCompassOrder, orderIn, statedOrder } from "./side-order.ts";

// Plain lists of numbers. They look alike, and differ in the order of the sides.

export const TILES_HEADING = "# tiles: north south west east";

export function splitWords({ text }: Line): string[] {
  return text
    .replace(/(#|\/\/).*/, "")
    .split(/[\s,;|"]+/)
    .filter(Boolean);
}

const isNumber = (word: string): boolean => /^(\d+|\*)$/.test(word);

/** Whether a line is mostly numbers, and so part of a list, perhaps with a slip, rather than a title or a remark. */
export function isListed(line: Line): boolean {
  const words = splitWords(line);
  return (
    words.filter((word) => /^(-?\d[\w.]*|\*)$/.test(word) && !/^\d+\.$/.test(word)).length * 2 > words.length &&
    !/^\p{L}{3}/u.test(words[0])
  );
}

/** `6 4` or `6x4`. */
export function sizeIn(line: Line): [width: number, height: number] | undefined {
  const [, width, height] = /^(\d{1,3}) ?[ x×] ?(\d{1,3})$/i.exec(splitWords(line).join(" ")) ?? [];
  return width ? [Number(width), Number(height)] : undefined;
}

function sidesIn(line: Line): Side[] {
  const words = splitWords(line);
  const stray = words.find((word) => !isNumber(word) || word.length > 15);
  if (stray !== undefined)
    throw new InputError(`${quoted(stray)} is no colour. Write a whole number, or * for a wildcard.`, line.number);
  if (words.length !== 4) throw new InputError(`a tile has 4 sides, and this line has ${words.length}.`, line.number);
  return words.map((word) => (word === WILD ? WILD : Number(word)));
}

export function hasFourWords(line: Line): boolean {
  return splitWords(line).length === 4;
}

/**
 * The lines from the first that could be a tile to the last. What lies between them cannot be a remark. A heading that
 * names the sides must name them in the format's order.
 */
function findListLines(all: readonly Line[], order: string): Line[] {
  const heading = all.find((line) => (orderIn(line) ?? order) !== order);
  if (heading)
    throw new InputError(
      `the heading says ${orderIn(heading)}, and this format's sides are ${order}. Reorder the columns, or use --from tiles for an unlimited set in any order.`,
      heading.number,
    );
  const lines = all.filter((line) => splitWords(line).length > 0 && (isListed(line) || !orderIn(line)));
  const couldBe = (line: Line): boolean =>
    isListed(line) || (hasFourWords(line) && splitWords(line).every((word) => word.length <= 2));
  return lines.some(couldBe) ? lines.slice(lines.findIndex(couldBe), lines.findLastIndex(couldBe) + 1) : [...all];
}

const once = (tiles: readonly Sides[]): { sides: Sides; count: number }[] =>
  tiles.map((sides) => ({ sides, count: 1 }));

export const pieces: Form = {
  name: "pieces",
  extensions: ["pieces"],
  holds: ["counts", "rotations", "a frame", "wildcards"],
  read(lines, settings) {
    const list = findListLines(lines, "N E S W");
    const own = sizeIn(list[0]);
    const tiles = list.slice(own ? 1 : 0).map((line) => sidesIn(line));
    const asked = sizeFrom(settings);
    const side = Math.round(Math.sqrt(tiles.length));
    const [width, height] = own ?? (asked ? [asked.width, asked.height] : [side, side]);
    const puzzle = checkPuzzle(makePuzzle({ width, height, rotations: true, frame: 0, pieces: once(tiles) }));
    if (tiles.length === width * height) return puzzle;
    const board =
      own || asked
        ? `a ${width}x${height} board takes ${width * height}`
        : "they make no square. Give --size, or a first line of width and height";
    throw new InputError(`the list has ${counted(tiles.length, "piece")}, and ${board}.`);
  },
  write(puzzle) {
    if (!puzzle.rotations || puzzle.frame !== 0)
      throw cannotHold("pieces", ["a puzzle without rotations and a frame of colour 0"]);
    return [[puzzle.width, puzzle.height], ...everyCopy("pieces", puzzle)]
      .map((numbers) => numbers.join(" "))
      .join("\n");
  },
};

export const tetravex: Form = {
  name: "tetravex",
  extensions: ["tetravex"],
  holds: ["counts"],
  read(lines) {
    const list = findListLines(lines, "N E S W");
    const width = splitWords(list[0]).length;
    const tiles = list.flatMap((line) => {
      const words = splitWords(line);
      const stray = words.find((word) => !/^\d{4}$/.test(word));
      const mend = /^\d{1,3}$/.test(stray ?? "") ? ", zeros in front included" : "";
      if (stray !== undefined)
        throw new InputError(
          `${quoted(stray)} is no tile. Write four digits${mend}: north, east, south, west.`,
          line.number,
        );
      if (words.length !== width)
        throw new InputError(`this row has ${counted(words.length, "tile")}, and the first has ${width}.`, line.number);
      return words.map((word) => [...word].map(Number));
    });
    return checkPuzzle(makePuzzle({ width, height: list.length, pieces: once(tiles) }));
  },
  write(puzzle, notes) {
    const tiles = everyCopy("tetravex", puzzle).map((sides) => sides.join(""));
    if (tiles.some((tile) => tile.length > 4)) throw cannotHold("tetravex", ["colours above 9"]);
    notes.push("it needs --from tetravex to be read, or a file name that ends in .tetravex.");
    return Array.from({ length: puzzle.height }, (_, y) =>
      tiles.slice(y * puzzle.width, (y + 1) * puzzle.width).join(" "),
    ).join("\n");
  },
};

export const tiles: Form = {
  name: "tiles",
  extensions: ["tiles"],
  holds: ["wildcards"],
  read(lines) {
    const order = statedOrder(lines) ?? "N S W E";
    return makeProtosetPuzzle(findListLines(lines, order).map((line) => inCompassOrder(sidesIn(line), order)));
  },
  write: (puzzle, notes) =>
    [TILES_HEADING, ...protosetTiles(puzzle, notes).map(([n, e, s, w]) => `${n} ${s} ${w} ${e}`)].join("\n"),
};
