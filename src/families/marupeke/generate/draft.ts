import { InputError } from "../../../core/errors.ts";
import { BLOCK, cellOf, EMPTY, type Grid, makeGrid, type Shape, SYMBOLS, shapeOfRows } from "../grid.ts";
import { namePlace } from "../rules.ts";
import type { Rows } from "../types.ts";
import { listOrbits, type PatternSymmetry } from "./orbits.ts";

// A draft's rows have two more symbols than a puzzle's: `*` is a clue of either mark, and `!` stays empty.

export const ADDITIONS = ["clues", "blocks", "both", "nothing"] as const;
/** What the generator may put in a draft's `.` cells. */
export type Addition = (typeof ADDITIONS)[number];

/** A draft, ready for search. */
export interface Draft {
  /** The marks and blocks that every answer has. */
  readonly stated: Grid;
  /** The places of its clues, with or without a stated mark. */
  readonly clues: readonly number[];
  readonly blocks: number;
  /** The places that may get a clue or a block, and a 1 at each of them. */
  readonly free: readonly number[];
  readonly isFree: Uint8Array;
  readonly addsClues: boolean;
  readonly addsBlocks: boolean;
  /** Whether it limits where clues lie, so that some answers make no puzzle. */
  readonly bindsClues: boolean;
}

export function addsClues(add: Addition): boolean {
  return add === "clues" || add === "both";
}

export function addsBlocks(add: Addition): boolean {
  return add === "blocks" || add === "both";
}

const blanks = new Map<Shape, Draft>();

/** With no rows, it is the empty draft. */
export function parseDraft(shape: Shape, rows: Rows | undefined, add: Addition): Draft {
  const blank = !rows && add === "both" && blanks.get(shape);
  if (blank) return blank;
  const symbols = rows?.join("") ?? ".".repeat(shape.places.length);
  const listPlaces = (wanted: string): number[] => shape.places.filter((_, cell) => wanted.includes(symbols[cell]));
  const [free, isFree] = [listPlaces("."), new Uint8Array(shape.size)];
  for (const place of free) isFree[place] = 1;
  const draft = {
    stated: makeGrid(shape, (_, cell) => Math.max(EMPTY, SYMBOLS.indexOf(symbols[cell]))),
    clues: listPlaces("OX*"),
    blocks: listPlaces(SYMBOLS[BLOCK]).length,
    free,
    isFree,
    addsClues: addsClues(add),
    addsBlocks: addsBlocks(add) && free.length > 0,
    bindsClues: !addsClues(add) || /[^.#]/.test(symbols),
  };
  if (!rows && add === "both") blanks.set(shape, draft);
  return draft;
}

/** The position that leaves the most answers: every cell that may be a block is one, and `*` and `!` are empty. */
export function loosen(rows: Rows, add: Addition): Rows {
  return rows.map((row) => row.replaceAll(".", addsBlocks(add) ? "#" : ".").replace(/[*!]/g, "."));
}

const KINDS: Readonly<Record<string, string>> = { O: "*", X: "*", "*": "*", "#": "#", "!": "!" };
const KIND_NAMES: Readonly<Record<string, string>> = { "*": "clue", "#": "block", "!": "empty cell" };

/** A draft with the clues, blocks and empty cells that a symmetry calls for. Throws `InputError` if it has no such form. */
export function makeSymmetric(rows: Rows, symmetry: PatternSymmetry, add: Addition): Rows {
  const [shape, symbols] = [shapeOfRows(rows), [...rows.join("")]];
  const orbits = listOrbits(shape, symmetry);
  const allowed = `!${addsClues(add) ? "*" : ""}${addsBlocks(add) ? "#" : ""}`;
  for (const [cell, place] of shape.places.entries()) {
    const kind = KINDS[symbols[cell]];
    for (const other of kind ? orbits[place] : []) {
      const found = KINDS[symbols[cellOf(shape, other)]];
      if (found === kind) continue;
      if (found || !allowed.includes(kind)) {
        const obstacle = found ? `where the draft has its ${KIND_NAMES[found]}` : `which ‹add› ${add} bars`;
        throw new InputError(
          `the ${KIND_NAMES[kind]} at ${namePlace(shape, place)} breaks ‹symmetry› ${symmetry}: it needs another at ${namePlace(shape, other)}, ${obstacle}. Mend it, or leave the symmetry out.`,
        );
      }
      symbols[cellOf(shape, other)] = kind;
    }
  }
  return rows.map((_, y) => symbols.slice(y * shape.width, (y + 1) * shape.width).join(""));
}
