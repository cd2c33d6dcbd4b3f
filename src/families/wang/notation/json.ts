import { readChoice } from "../../../core/contract/options.ts";
import type { SourceSettings } from "../../../core/contract/settings.ts";
import { InputError, LimitError } from "../../../core/errors.ts";
import { isRecord } from "../../../core/reading/json.ts";
import { suggestion } from "../../../core/spelling.ts";
import { grouped, quoted } from "../../../core/words.ts";
import { BLANK, SIDE_LETTERS, WILD } from "../geometry.ts";
import { LOOPS, MAX_PIECES, MODES, makePuzzle } from "../rules.ts";
import type { Mates, Piece, Placement, Side, Sides, Tile, Wall, WangPuzzle } from "../types.ts";
import { checkPuzzle } from "./check.ts";

type Fields = Readonly<Record<string, unknown>>;

export const FIELDS = [
  "width",
  "height",
  "loop",
  "pieces",
  "mates",
  "rotations",
  "walls",
  "frame",
  "start",
  "mode",
  "links",
  "mental",
];

function wrong(what: string, kind: string, value: unknown): InputError {
  return new InputError(
    value === undefined ? `${what} is missing. It must be ${kind}.` : `${what} must be ${kind}, not ${quoted(value)}.`,
  );
}

/** Every field inside a puzzle is a rule, so an unknown one is refused. */
function record(what: string, value: unknown, known: readonly string[]): Fields {
  if (!isRecord(value)) throw wrong(what, "an object", value);
  const stray = Object.keys(value).find((field) => !known.includes(field));
  if (stray !== undefined) throw new InputError(`${what} has no field ${quoted(stray)}. ${suggestion(stray, known)}`);
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
}

function integer(what: string, value: unknown, least = 0): number {
  const number = typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
  if (Number.isSafeInteger(number) && (number as number) >= least) return (number as number) + 0;
  throw wrong(what, least < 0 ? "a whole number" : `a whole number from ${least}`, value);
}

function flag(what: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrong(what, "true or false", value);
  return value;
}

function list<T>(what: string, value: unknown, read: (what: string, item: unknown) => T): T[] {
  if (!Array.isArray(value)) throw wrong(what, "a list", value);
  return value.map((item, k) => read(`${what}[${k}]`, item));
}

/** The fields that are given, each read by its own function. */
function optional<T extends Record<string, (what: string, value: unknown) => unknown>>(
  prefix: string,
  fields: Fields,
  readers: T,
): { [K in keyof T]?: ReturnType<T[K]> } {
  const given = Object.entries(readers).filter(([name]) => fields[name] !== undefined);
  return Object.fromEntries(given.map(([name, read]) => [name, read(prefix + name, fields[name])])) as never;
}

function readSides(what: string, value: unknown): Sides {
  const sides = list(
    what,
    value,
    (name, side): Side => (side === WILD || side === BLANK ? (side as Side) : integer(name, side)),
  );
  if (sides.length !== 4) throw wrong(what, "four colours: north, east, south and west", value);
  return sides;
}

const FAR = -1_000_000;

function readTile(what: string, value: unknown): Tile {
  const { x, y, sides } = record(what, value, ["x", "y", "sides"]);
  return { x: integer(`${what}.x`, x, FAR), y: integer(`${what}.y`, y, FAR), sides: readSides(`${what}.sides`, sides) };
}

function readPiece(what: string, value: unknown): Piece {
  const fields = record(what, value, ["sides", "cells", "count"]);
  if (fields.sides !== undefined && fields.cells !== undefined)
    throw new InputError(`${what} has both "sides" and "cells". Keep one.`);
  const shape =
    fields.cells === undefined
      ? { sides: readSides(`${what}.sides`, fields.sides) }
      : { cells: list(`${what}.cells`, fields.cells, readTile) };
  return { ...shape, ...optional(`${what}.`, fields, { count: integer }) };
}

export function readPlacement(what: string, value: unknown): Placement {
  const fields = record(what, value, ["piece", "x", "y", "turns", "fixed"]);
  const [piece, x, y] = ["piece", "x", "y"].map((name) =>
    integer(`${what}.${name}`, fields[name], name === "piece" ? 0 : FAR),
  );
  return {
    piece,
    x,
    y,
    ...optional(`${what}.`, fields, { turns: (name, turns) => integer(name, turns, FAR) & 3, fixed: flag }),
  };
}

function readWall(what: string, value: unknown): Wall {
  const { x, y, side, color } = record(what, value, ["x", "y", "side", "color"]);
  const letter = String(side).replace(/^(n)orth$|^(e)ast$|^(s)outh$|^(w)est$/i, "$1$2$3$4");
  return {
    x: integer(`${what}.x`, x, FAR),
    y: integer(`${what}.y`, y, FAR),
    side: readChoice(`${what}.side`, letter, SIDE_LETTERS),
    color: integer(`${what}.color`, color),
  };
}

function readPair(what: string, value: unknown): Mates[number] {
  const [head, tail, third] = list(what, value, integer);
  if (tail === undefined || third !== undefined || head === tail) throw wrong(what, "two different colours", value);
  return [head, tail];
}

export function fromJson(fields: Fields, { asDraft }: SourceSettings = {}): WangPuzzle {
  if (Array.isArray(fields.pieces) && fields.pieces.length > MAX_PIECES) {
    throw new LimitError(
      `the puzzle has ${grouped(fields.pieces.length)} pieces, past the limit of ${grouped(MAX_PIECES)}.`,
    );
  }
  const placements = (what: string, value: unknown): Placement[] => list(what, value, readPlacement);
  return checkPuzzle(
    makePuzzle({
      width: integer("width", fields.width, 1),
      height: integer("height", fields.height, 1),
      ...optional("", fields, {
        loop: (what, value) => readChoice(what, String(value), LOOPS),
        mode: (what, value) => readChoice(what, String(value), MODES),
        mates: (what, value) => list(what, value, readPair),
        rotations: flag,
        mental: flag,
        frame: integer,
      }),
      pieces: list("pieces", fields.pieces ?? (asDraft ? [] : undefined), readPiece),
      ...optional("", fields, {
        walls: (what, value) => list(what, value, readWall),
        start: placements,
        links: (what, value) => list(what, value, (name, link) => list(name, link, integer)),
        solution: placements,
      }),
    }),
    asDraft,
  );
}

export const SYNONYMS = Object.fromEntries(
  Object.entries({
    rotations: "rotate rotatable rotated turn turns turnable",
    loop: "torus toroidal wrap wraps topology periodic",
    frame: "border boundary edge",
    start: "given givens fixed placements clues",
    pieces: "tiles protoset prototypes inventory wildcards",
    links: "linked groups",
    mates: "pairs paired partners complements opposites",
    mode: "shuffle rotationonly rotation-only",
  }).flatMap(([field, words]) => words.split(" ").map((word) => [word, field])),
);
