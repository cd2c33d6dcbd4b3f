import { readFile } from "node:fs/promises";
import { pack } from "msgpackr/pack";
import { unpack } from "msgpackr/unpack";
import { type Measures, makeGrade } from "../../families/morajai/grade/grade.ts";
import { TROPE_NAMES } from "../../families/morajai/grade/tropes.ts";
import { makePuzzle } from "../../families/morajai/rules.ts";
import { findCanonicalImage } from "../../families/morajai/symmetry/canonical.ts";
import { dataFile } from "../../jobs/built-file.ts";
import type { Leaf } from "../mine/filter.ts";
import type { GradedLeaf } from "../mine/grade-leaf.ts";

// The graded leaves that ship with the package, as a MessagePack array of rows.

/** An even draw of the atlas's leaves, which the statistics of tropes rest on. */
export const EVEN_DRAW_FILE = "grades.msgpack";
/** Leaves that are shallower than the atlas's, for mining alone. They are no even draw, so their weights are 0. */
export const SHALLOW_FILE = "shallow-grades.msgpack";

export interface StoredLeaf extends Leaf {
  /** How many leaves of the whole census it stands for: the inverse of a leaf's chance of being here. */
  readonly weight: number;
  /** The tiles of its dullest solution, as digits. */
  readonly presses: string;
  readonly measures: Measures;
}

const FIGURES = ["repeats", "novelty", "mechanics", "solutions", "detours", "traps", "idleColors"] as const;
type Figures = Record<(typeof FIGURES)[number], number>;

/** The tropes are a bit each, in the order of their definitions. */
type Row = readonly [box: number, state: number, weight: number, presses: string, tropes: number, ...figures: number[]];

export function packLeaves(leaves: readonly (Leaf & GradedLeaf & { readonly weight: number })[]): Uint8Array {
  const rows = leaves.map(({ box, state, weight, dullest, puzzle: { grade } }): Row => {
    const tropes = grade.tropes.reduce((bits, trope) => bits | (1 << TROPE_NAMES.indexOf(trope)), 0);
    return [box, state, weight, dullest.join(""), tropes, ...FIGURES.map((name) => grade[name])];
  });
  return pack(rows);
}

function decodeRow([box, state, weight, presses, bits, ...values]: Row): StoredLeaf {
  const [depth, tropes] = [presses.length, TROPE_NAMES.filter((_, k) => (bits >> k) & 1)];
  const figures = Object.fromEntries(FIGURES.map((name, k) => [name, values[k]])) as Figures;
  return { box, state, depth, weight, presses, measures: { depth, ...figures, tropes } };
}

/** By box, and then by depth. */
export async function readStoredLeaves(file = EVEN_DRAW_FILE): Promise<StoredLeaf[]> {
  return (unpack(await readFile(dataFile(file))) as Row[]).map(decodeRow);
}

/** What `gradeLeaf` gives for this leaf, with no search. */
export function restoreLeaf({ box, state, depth, presses, measures }: StoredLeaf): GradedLeaf {
  const image = findCanonicalImage(box, state);
  const grade = makeGrade(measures, image.box, image.state);
  return { puzzle: { ...makePuzzle(box, state), depth, grade }, dullest: [...presses].map(Number) };
}
