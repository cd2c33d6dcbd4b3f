import { counted, grouped, listed, percent } from "../../core/words.ts";
import { boxId } from "../../families/morajai/rules.ts";
import { imageOfBox, NEAR_SYMMETRIES } from "../../families/morajai/symmetry/canonical.ts";
import { type BoxTable, boxName } from "../table.ts";
import { type AtlasTable, MEASURES, type Measure, type Selected } from "./ranking.ts";

// What the tables say, in sentences, for the terminal, the report and the web app alike.

interface Extreme {
  readonly what: string;
  readonly value: number;
  readonly boxes: readonly string[];
}

const EXTREMES = [
  ["Fewest solvable states", "solvable", Math.min],
  ["Most solvable states", "solvable", Math.max],
  ["Lowest greatest depth", "maxDepth", Math.min],
  ["Highest greatest depth", "maxDepth", Math.max],
] as const;

export function findExtremes(tables: readonly BoxTable[]): Extreme[] {
  return EXTREMES.map(([what, field, pick]) => {
    const value = pick(...tables.map((table) => table[field]));
    return { what, value, boxes: tables.filter((table) => table[field] === value).map(({ box }) => box) };
  });
}

export function someBoxes(boxes: readonly string[]): string {
  const shown = boxes.length > 5 ? [...boxes.slice(0, 4), `${grouped(boxes.length - 4)} more`] : boxes;
  return `${boxes.length > 1 ? "boxes" : "box"} ${listed(shown)}`;
}

function quartiles(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return [1, 2, 3].map((k) => sorted[(k * sorted.length) >> 2]);
}

/** `states` is how many the palette has. */
export function describeSpread(tables: readonly BoxTable[], states: number): string[] {
  const solvable = tables.reduce((sum, table) => sum + table.solvable, 0);
  const shares = quartiles(tables.map((table) => table.solvable / states)).map((share) => percent(share, 1));
  const depths = quartiles(tables.map(({ maxDepth }) => maxDepth));
  return [
    `${counted(tables.length, "box", "boxes")} × ${counted(states, "state")}: ${grouped(solvable)} pairs are solvable (${percent(solvable / states / tables.length, 2)}).`,
    `In the median box ${shares[1]} of the states are solvable, and in half of the boxes from ${shares[0]} to ${shares[2]}.`,
    `The median greatest depth is ${depths[1]}, and in half of the boxes it is from ${depths[0]} to ${depths[2]}.`,
  ];
}

/** For each symmetry: the states on which it is exact, and how nearly it holds for whole tables. */
export function describeSymmetries(tables: readonly BoxTable[]): string[] {
  const byId = new Map(tables.map((table) => [table.box, table]));
  return NEAR_SYMMETRIES.map((symmetry) => {
    const pairs = tables.flatMap((table) => {
      const image = byId.get(boxId(imageOfBox(symmetry, Number(table.box))));
      return image && image.box > table.box ? [[table, image]] : [];
    });
    const exact = `${symmetry.name} is exact when ${symmetry.condition}.`;
    if (pairs.length === 0) return exact;
    const equal = pairs.filter(([one, other]) => `${one.depths}` === `${other.depths}`).length;
    if (equal === pairs.length) return `${exact} All the tables that it pairs here are equal.`;
    const gaps = pairs.map(([one, other]) => Math.abs(one.solvable - other.solvable));
    const widest = Math.max(...gaps);
    const counts =
      widest === 0
        ? "but each has as many solvable states"
        : `${grouped(gaps.filter((gap) => gap === 0).length)} have as many solvable states, and the widest gap is ${counted(widest, "state")}`;
    return `${exact} For whole tables it holds only nearly: of the ${counted(pairs.length, "pair")} of boxes, ${equal === 0 ? "none" : grouped(equal)} are equal at every depth, ${counts}.`;
  });
}

/** A box's figure under a measure, as it is shown. */
export function formatMeasure(table: BoxTable, by: Measure): string {
  const value = MEASURES[by].measure(table);
  return by === "mean-depth" ? value.toFixed(3) : grouped(value);
}

/** What a reader of a ranking must know: from how many boxes it is drawn, what the cut hides, and what an image is. */
export function remarkOnRanking(tables: readonly AtlasTable[], ranking: NonNullable<Selected["ranking"]>): string[] {
  const { by, lowest, among, tiedOut } = ranking;
  const isFolded = tables.some(({ images }) => images);
  const whole = `${counted(among, "box", "boxes")}${isFolded ? " up to symmetry" : ""}`;
  return [
    `${tables.length < among ? `${grouped(tables.length)} of ` : ""}${whole}, by ${MEASURES[by].title.toLowerCase()}, the ${lowest ? "lowest" : "highest"} first.`,
    ...(tiedOut > 0 ? [`${counted(tiedOut, "more box ties", "more boxes tie")} with the last.`] : []),
    ...(isFolded
      ? ["A box stands for its images, whose figures may differ: no symmetry is exact for all states."]
      : []),
  ];
}

/** "2 to 29", or "2, 5 to 7 and 9". */
function ranges(depths: readonly number[]): string {
  const firsts = depths.filter((depth) => !depths.includes(depth - 1));
  const lasts = depths.filter((depth) => !depths.includes(depth + 1));
  return listed(firsts.map((first, k) => (first === lasts[k] ? `${first}` : `${first} to ${lasts[k]}`)));
}

/** The first box's states at each depth, less the second's. */
export function gapsBetween(one: BoxTable, other: BoxTable): number[] {
  const length = Math.max(one.depths.length, other.depths.length);
  return Array.from({ length }, (_, depth) => (one.depths[depth] ?? 0) - (other.depths[depth] ?? 0));
}

export function describeSize({ box, solvable, maxDepth }: BoxTable): string {
  return `Box ${boxName(box)} has ${counted(solvable, "solvable state")}, down to depth ${maxDepth}.`;
}

/** The depths at which two boxes' tables differ, and those at which they agree. */
export function describeComparison(one: BoxTable, other: BoxTable): string[] {
  const gaps = gapsBetween(one, other);
  const apart = [...gaps.keys()].filter((depth) => gaps[depth] !== 0);
  const sizes = [one, other].map(describeSize);
  if (apart.length === 0) return [...sizes, "They agree at every depth."];
  const widest = apart.reduce((a, b) => (Math.abs(gaps[b]) > Math.abs(gaps[a]) ? b : a));
  const meeting = apart[apart.length - 1] + 1;
  return [
    ...sizes,
    `They part at depth ${apart[0]}, and ${meeting < gaps.length ? `agree from depth ${meeting} on` : "do not meet for good"}. They differ at ${ranges(apart)}.`,
    `The gap is widest at depth ${widest}, where ${(gaps[widest] > 0 ? one : other).box} has ${counted(Math.abs(gaps[widest]), "state")} more.`,
  ];
}
