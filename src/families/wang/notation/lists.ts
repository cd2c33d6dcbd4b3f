import { refuseDraftMark } from "../../../core/contract/draft.ts";
import type { Reading } from "../../../core/contract/family.ts";
import type { Size } from "../../../core/contract/options.ts";
import { attempt, InputError } from "../../../core/errors.ts";
import type { Line } from "../../../core/reading/text.ts";
import { counted, quoted } from "../../../core/words.ts";
import { BLANK } from "../geometry.ts";
import type { WangPuzzle } from "../types.ts";
import { spellSides } from "./color-names.ts";
import { cannotHold, type Form, listCopies, listProtoset, readAskedSize } from "./form.ts";
import { findStatedOrder, type ListRules, makeListReading, NO_FRAME, type TileList } from "./list-rules.ts";
import type { NotationSettings } from "./options.ts";
import {
  countCells,
  findBoardSize,
  findSections,
  findSize,
  isNumberLike,
  isRunTogether,
  type ListLine,
  type Section,
} from "./sections.ts";

// The three plain lists. They look alike, and differ in their usual rules and in the order of the sides.

export const TILES_HEADING = "# tiles: north south west east";

const COLOR = /^([*?]|[-+]?(\d{1,15}(\.0+)?|(?!\d+$)[\p{L}\p{N}\p{So}][\p{L}\p{M}\p{N}\p{So}_'-]*\+?))$/u;

/** A tile as typed. */
interface TypedTile {
  readonly line: number;
  readonly sides: readonly string[];
}

type SectionContent = Pick<TileList, "tiles" | "board">;

function readSpacedTile({ number, words }: ListLine): TypedTile {
  const stray = words.find((word) => !COLOR.test(word));
  if (stray !== undefined)
    throw new InputError(`${quoted(stray)} is no colour. Write a whole number, a word, or * for a wildcard.`, number);
  if (words.length !== 4) throw new InputError(`a tile has 4 sides, and this line has ${words.length}.`, number);
  return { line: number, sides: words };
}

function readRunTogetherTiles({ number, words }: ListLine): TypedTile[] {
  const stray = words.find((word) => !/^[\p{L}\d?]{4}$/u.test(word));
  if (stray === undefined) return words.map((word) => ({ line: number, sides: [...word] }));
  const mend = /^\d{1,3}$/.test(stray) ? ", zeros in front included" : "";
  throw new InputError(`${quoted(stray)} is no tile. Write four digits${mend}, and start a remark with #.`, number);
}

/** One spelling for each colour: "07" and "7.0" are 7, and "Red" is "red". A single letter keeps its case. */
function normalizeColor(word: string): string {
  const [, sign, name] = /^([-+]?)(.*)$/.exec(word) ?? [];
  const plain = /^\d+(\.0+)?$/.test(name) ? String(Number(name)) : name.length > 1 ? name.toLowerCase() : name;
  return sign === "-" ? `-${plain}` : plain;
}

/** The tiles' colours. In a list of numbers, a word that comes once or looks like a digit is mistyped, and is refused. */
function readColors(tiles: readonly TypedTile[]): string[][] {
  const colors = tiles.map(({ sides }) => sides.map(normalizeColor));
  const words = colors.flat().filter((name) => !/^(-?\d+|[*?])$/.test(name));
  if (words.length <= 2 * tiles.length) {
    const uses = new Map<string, number>();
    for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
    const mistyped = words.find((word) => uses.get(word) === 1 || isNumberLike(word) || /^[OolI]$/.test(word));
    if (mistyped !== undefined)
      throw new InputError(
        `${quoted(mistyped)} is no colour in a list of numbers. Write a whole number, or start a remark with #.`,
        tiles[colors.findIndex((sides) => sides.includes(mistyped))].line,
      );
  }
  return colors;
}

/** The board that is stated, or else a square, which the tiles must cover. A draft's need not. */
function findBoard(count: number, stated: Size | undefined, isDraft = false): Size {
  const side = Math.round(Math.sqrt(count));
  const { width, height } = stated ?? { width: side, height: side };
  if ((count === width * height && count > 0) || (isDraft && stated)) return { width, height };
  const board = stated
    ? `a ${width}x${height} board takes ${width * height}`
    : `they make no square. Give ${isDraft ? "" : "‹size›, or "}a first line of width and height`;
  throw new InputError(`the list has ${counted(count, "piece")}, and ${board}.`);
}

function hasBlank(line: ListLine): boolean {
  return line.words.some((word) => (isRunTogether(line) ? word.includes(`${BLANK}`) : word === BLANK));
}

/** A form's `read`, from its strict parser for one section. A section without a side order takes the one before it. */
function makeReader(
  usual: ListRules,
  parse: (section: Section, settings: NotationSettings) => SectionContent,
): Form["read"] {
  return (passage: readonly Line[], settings: NotationSettings): Reading<WangPuzzle>[] => {
    let order: string | undefined;
    return findSections(passage, parse !== parseTiles, parse === parseTetravex).map((section) => {
      const line = (section.header ?? section.lines[0]).number;
      return attempt(() => {
        const blank = settings.asDraft ? undefined : section.lines.find(hasBlank);
        if (blank) throw refuseDraftMark(`${BLANK}`, blank.number);
        order = findStatedOrder(section.headings, settings) ?? order;
        return makeListReading({ ...parse(section, settings), line, order, notes: section.notes }, usual, settings);
      }, line);
    });
  };
}

function parseTiles({ lines, notes }: Section): SectionContent {
  const tiles = readColors(lines.map(readSpacedTile));
  const colors = tiles.flat();
  const isLoneWord = (name: string): boolean =>
    /\p{L}{2}/u.test(name) && colors.indexOf(name) === colors.lastIndexOf(name);
  for (const k of tiles.length > 2 ? [0, tiles.length - 1] : [])
    if (tiles[k].every(isLoneWord))
      notes.push(`line ${lines[k].number} is read as a tile. If it is a remark, start it with #.`);
  return { tiles };
}

function parsePieces(section: Section, settings: NotationSettings): SectionContent {
  const { header, lines } = section;
  const { tiles } = parseTiles(section);
  return {
    tiles,
    board: findBoard(lines.length, header ? findBoardSize(header) : readAskedSize(settings), settings.asDraft),
  };
}

export const pieces: Form = {
  name: "pieces",
  extensions: ["pieces"],
  holds: ["counts", "rotations", "a frame", "wildcards", "mates"],
  read: makeReader({ sides: "nesw", frame: "0", rotations: true }, (section, settings) => {
    const { header, lines } = section;
    if (!header || findSize(header) || countCells(findBoardSize(header)) === lines.length)
      return parsePieces(section, settings);
    // Heule's benchmarks give their number of hints before the tiles.
    const side = `a side of ${header.words[0]} takes ${countCells(findBoardSize(header))} pieces, and the list has ${parseTiles(section).tiles.length}`;
    throw new InputError(`${side}. If this number counts the list's hints, only 0 can be read.`);
  }),
  write(puzzle, notes) {
    if (!puzzle.rotations || puzzle.frame !== 0)
      throw cannotHold("pieces", ["a puzzle without rotations and a frame of colour 0"]);
    return [[puzzle.width, puzzle.height], ...spellSides("pieces", puzzle, listCopies("pieces", puzzle), notes)]
      .map((words) => words.join(" "))
      .join("\n");
  },
};

function parseTetravex(section: Section, settings: NotationSettings): SectionContent {
  const { header, lines, notes } = section;
  const own = header && findBoardSize(header);
  const spaced = lines.filter((line) => line.words.length === 4 && !isRunTogether(line));
  if (
    spaced.length * 2 >= lines.length &&
    spaced.every(({ words }) => words.filter((word) => word.length === 4).length < 3)
  )
    return parsePieces(section, settings);
  const tiles = readColors(lines.flatMap(readRunTogetherTiles));
  const width = lines[0].words.length;
  const uneven = lines.find((line) => line.words.length !== width);
  if (uneven)
    throw new InputError(
      `this row has ${counted(uneven.words.length, "tile")}, and the first has ${width}.`,
      uneven.number,
    );
  const asked = readAskedSize(settings);
  const stated = own ?? (countCells(asked) === tiles.length ? asked : undefined);
  const board = findBoard(tiles.length, stated ?? { width, height: lines.length }, settings.asDraft);
  const side = Math.sqrt(tiles.length);
  const maySquare = !stated && !asked && side > 1 && Number.isInteger(side) && Math.min(width, lines.length) === 1;
  if (maySquare)
    notes.push(`a line is a row, so the board is ${width}x${lines.length}. For a square, add ‹size› ${side}.`);
  return { tiles, board };
}

export const tetravex: Form = {
  name: "tetravex",
  extensions: ["tetravex"],
  holds: ["counts"],
  read: makeReader({ sides: "nesw", frame: NO_FRAME, rotations: false }, parseTetravex),
  write(puzzle, notes) {
    const tiles = listCopies("tetravex", puzzle).map((sides) => sides.join(""));
    if (tiles.some((tile) => tile.length > 4)) throw cannotHold("tetravex", ["colours above 9"]);
    notes.push("it needs ‹from› tetravex to be read, or a file name that ends in .tetravex.");
    return Array.from({ length: puzzle.height }, (_, y) =>
      tiles.slice(y * puzzle.width, (y + 1) * puzzle.width).join(" "),
    ).join("\n");
  },
};

export const tiles: Form = {
  name: "tiles",
  extensions: ["tiles"],
  holds: ["wildcards", "mates"],
  read: makeReader({ sides: "nswe", frame: NO_FRAME, rotations: false }, parseTiles),
  write: (puzzle, notes) =>
    [
      TILES_HEADING,
      ...spellSides("tiles", puzzle, listProtoset(puzzle, notes), notes).map(([n, e, s, w]) => `${n} ${s} ${w} ${e}`),
    ].join("\n"),
};
