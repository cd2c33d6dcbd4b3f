import {
  type GivenSettings,
  type OptionSpec,
  readInteger,
  readSettings,
  type Settings,
} from "../../core/contract/options.ts";
import { blameOption, InputError } from "../../core/errors.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { boxesFor, GOALS_HELP, readColors } from "../../families/morajai/notation/box-choice.ts";
import { boxId, decodeGoals } from "../../families/morajai/rules.ts";
import { imageOfBox, NEAR_SYMMETRIES } from "../../families/morajai/symmetry/canonical.ts";
import { type BoxTable, countLeaves, findMeanDepth } from "../table.ts";

// Filters and ranks boxes, for the library, the command and the web app alike.

export const MEASURES = {
  depth: { title: "Greatest depth", measure: ({ maxDepth }: BoxTable): number => maxDepth },
  solvable: { title: "Solvable states", measure: ({ solvable }: BoxTable): number => solvable },
  leaves: { title: "Leaves", measure: countLeaves },
  "mean-depth": { title: "Mean depth", measure: findMeanDepth },
} as const;
export type Measure = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

export const NO_BOX = "no box fits. Relax ‹goals›, ‹with› or ‹without›.";
const DEFAULT_TOP = 10;
const MAX_TOP = 1_000_000;

export const GOAL_OPTIONS = [
  { name: "goals", kind: "text", help: GOALS_HELP },
  { name: "with", kind: "text", help: "colours that must all be among the goals" },
  { name: "without", kind: "text", help: "colours that no goal may have" },
] as const satisfies readonly OptionSpec[];

export const SELECTION_OPTIONS = [
  { name: "top", kind: "text", help: `rank the boxes, and keep this many, or all (default with ‹by›: ${DEFAULT_TOP})` },
  { name: "by", kind: "choice", choices: MEASURE_NAMES, help: "what to rank by (default: depth)" },
  { name: "lowest", kind: "flag", help: "rank the lowest first" },
  ...GOAL_OPTIONS,
  { name: "upToSymmetry", kind: "flag", help: "of a box and its mirrored or half-turned images, keep the first" },
] as const satisfies readonly OptionSpec[];

export type SelectionOptions = GivenSettings<typeof SELECTION_OPTIONS>;

interface Ranking {
  readonly by: Measure;
  readonly lowest: boolean;
  readonly top: number;
}

/** Checked options. */
export interface Selection {
  readonly accepts: (box: string) => boolean;
  readonly upToSymmetry: boolean;
  readonly ranking?: Ranking;
}

/** A box's table, with what a selection adds. */
export interface AtlasTable extends BoxTable {
  /** In a ranking: from 1. Boxes that tie share a rank, and come in id order. */
  readonly rank?: number;
  /** In a ranking: the leaves of all depths. */
  readonly leafCount?: number;
  /** In a ranking: the mean depth of the solvable states. */
  readonly meanDepth?: number;
  /** With `upToSymmetry`: the boxes that were left out for this one. Their tables may differ from it. */
  readonly images?: readonly string[];
}

export interface Selected {
  /** In the order of the ranking, or else in id order. */
  readonly tables: readonly AtlasTable[];
  /** In a ranking: how it was made, from how many boxes, and how many past the cut tie with the last that was kept. */
  readonly ranking?: Ranking & { readonly among: number; readonly tiedOut: number };
}

function readTop(typed: string): number {
  return typed.trim().toLowerCase() === "all"
    ? MAX_TOP
    : blameOption("top", (what) => readInteger(what, typed, 1, MAX_TOP));
}

/** Throws `InputError`. */
export function readSelection(settings: Settings): Selection {
  const { top, by, lowest = false, goals, upToSymmetry = false, ...colors } = readSettings(SELECTION_OPTIONS, settings);
  const [needed, absent] = [colors.with, colors.without].map((typed) => readColors(typed ?? ""));
  if (needed.some((color) => absent.includes(color)))
    throw new InputError("‹with› and ‹without› name the same colour. Change it.");
  if (new Set(needed).size > 4) throw new InputError("‹with› names over four colours, and a box has four goals.");
  const palette = [...COLORS.keys()].filter((color) => !absent.includes(color));
  const allowed = new Set(boxesFor(goals, palette));
  const isRanked = top !== undefined || by !== undefined || lowest;
  return {
    accepts: (box) => allowed.has(Number(box)) && needed.every((color) => decodeGoals(Number(box)).includes(color)),
    upToSymmetry,
    ...(isRanked && { ranking: { by: by ?? "depth", lowest, top: readTop(top ?? `${DEFAULT_TOP}`) } }),
  };
}

/**
 * Keeps the first table of each orbit under the three symmetries. Each is exact only for some states, so the figures
 * of the others may differ from it.
 */
function foldImages(tables: readonly BoxTable[]): AtlasTable[] {
  const left = new Set(tables.map(({ box }) => box));
  return tables.flatMap((table) => {
    if (!left.delete(table.box)) return [];
    const orbit = NEAR_SYMMETRIES.map((symmetry) => boxId(imageOfBox(symmetry, Number(table.box))));
    return { ...table, images: orbit.filter((image) => left.delete(image)).sort() };
  });
}

/** Filters tables that are in id order, then ranks them, then folds their images, and then cuts the ranking. */
export function selectBoxes(tables: readonly BoxTable[], { accepts, upToSymmetry, ranking }: Selection): Selected {
  const fold = (some: readonly BoxTable[]): readonly AtlasTable[] => (upToSymmetry ? foldImages(some) : some);
  const fitting = tables.filter(({ box }) => accepts(box));
  if (!ranking) return { tables: fold(fitting) };
  const { measure } = MEASURES[ranking.by];
  const scored = fitting.map((table) => ({ table, score: measure(table) * (ranking.lowest ? 1 : -1) }));
  // The sort is stable, so ties stay in id order.
  const ordered = fold(scored.sort((a, b) => a.score - b.score).map(({ table }) => table));
  const values = ordered.map(measure);
  let rank = 0;
  const kept = ordered.slice(0, ranking.top).map((table, k) => {
    if (values[k] !== values[k - 1]) rank = k + 1;
    return { ...table, rank, leafCount: countLeaves(table), meanDepth: findMeanDepth(table) };
  });
  const tiedOut = values.slice(kept.length).filter((value) => value === values[kept.length - 1]).length;
  return { tables: kept, ranking: { ...ranking, among: ordered.length, tiedOut } };
}
