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

export interface StoredLeaf extends Leaf {
  /** How many leaves of the whole census it stands for: the inverse of a leaf's chance of being here. */
  readonly weight: number;
  /** The tiles of its dullest solution, as digits. */
  readonly presses: string;
  readonly measures: Measures;
}

/** The tropes are a bit each, in the order of their definitions. */
type Row = readonly [
  box: number,
  state: number,
  weight: number,
  presses: string,
  repeats: number,
  novelty: number,
  mechanics: number,
  solutions: number,
  detours: number,
  traps: number,
  idleColors: number,
  tropes: number,
];

export function packLeaves(leaves: readonly (Leaf & GradedLeaf & { readonly weight: number })[]): Uint8Array {
  return pack(
    leaves.map(
      ({ box, state, weight, dullest, puzzle: { grade } }): Row => [
        box,
        state,
        weight,
        dullest.join(""),
        grade.repeats,
        grade.novelty,
        grade.mechanics,
        grade.solutions,
        grade.detours,
        grade.traps,
        grade.idleColors,
        grade.tropes.reduce((bits, trope) => bits | (1 << TROPE_NAMES.indexOf(trope)), 0),
      ],
    ),
  );
}

function decodeRow(row: Row): StoredLeaf {
  const [box, state, weight, presses, repeats, novelty, mechanics, solutions, detours, traps, idleColors, bits] = row;
  const [depth, tropes] = [presses.length, TROPE_NAMES.filter((_, k) => (bits >> k) & 1)];
  const measures = { depth, repeats, novelty, mechanics, solutions, detours, traps, idleColors, tropes };
  return { box, state, depth, weight, presses, measures };
}

/** By box, and then by depth. */
export async function readStoredLeaves(): Promise<StoredLeaf[]> {
  return (unpack(await readFile(dataFile("grades.msgpack"))) as Row[]).map(decodeRow);
}

/** What `gradeLeaf` gives for this leaf, with no search. */
export function restoreLeaf({ box, state, depth, presses, measures }: StoredLeaf): GradedLeaf {
  const image = findCanonicalImage(box, state);
  const grade = makeGrade(measures, image.box, image.state);
  return { puzzle: { ...makePuzzle(box, state), depth, grade }, dullest: [...presses].map(Number) };
}
