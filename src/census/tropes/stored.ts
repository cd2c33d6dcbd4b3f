import { readFile } from "node:fs/promises";
import { pack } from "msgpackr/pack";
import { unpack } from "msgpackr/unpack";
import { type Measures, makeGrade } from "../../families/morajai/grade/grade.ts";
import { SHARP_TROPES } from "../../families/morajai/grade/sharp-tropes.ts";
import { TROPES } from "../../families/morajai/grade/tropes.ts";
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
  sharpTropes: number,
];

function encodeNames(defined: object, names: readonly string[] = []): number {
  return Object.keys(defined).reduce((bits, name, k) => bits | (Number(names.includes(name)) << k), 0);
}

function decodeNames<Name extends string>(defined: Readonly<Record<Name, string>>, bits: number): Name[] {
  return (Object.keys(defined) as Name[]).filter((_, k) => (bits >> k) & 1);
}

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
        encodeNames(TROPES, grade.tropes),
        encodeNames(SHARP_TROPES, grade.sharpTropes),
      ],
    ),
  );
}

function decodeRow(row: Row): StoredLeaf {
  const [box, state, weight, presses, repeats, novelty, mechanics, solutions, detours, traps, idleColors, ...bits] =
    row;
  const [depth, tropes, sharpTropes] = [
    presses.length,
    decodeNames(TROPES, bits[0]),
    decodeNames(SHARP_TROPES, bits[1]),
  ];
  const measures = { depth, repeats, novelty, mechanics, solutions, detours, traps, idleColors, tropes, sharpTropes };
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
