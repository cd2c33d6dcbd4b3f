import { grouped, listed } from "../core/words.ts";
import type { BoxTable } from "./table.ts";

export interface Extreme {
  readonly what: string;
  readonly value: number;
  readonly boxes: readonly string[];
}

const MEASURES = [
  ["Fewest solvable states", "solvable", Math.min],
  ["Most solvable states", "solvable", Math.max],
  ["Lowest greatest depth", "maxDepth", Math.min],
  ["Highest greatest depth", "maxDepth", Math.max],
] as const;

export function findExtremes(tables: readonly BoxTable[]): Extreme[] {
  return MEASURES.map(([what, field, pick]) => {
    const value = pick(...tables.map((table) => table[field]));
    return { what, value, boxes: tables.filter((table) => table[field] === value).map(({ box }) => box) };
  });
}

export function someBoxes(boxes: readonly string[]): string {
  const shown = boxes.length > 5 ? [...boxes.slice(0, 4), `${grouped(boxes.length - 4)} more`] : boxes;
  return `${boxes.length > 1 ? "boxes" : "box"} ${listed(shown)}`;
}

export function describeExtreme({ what, value, boxes }: Extreme): string {
  return `  ${what.padEnd(24)}${grouped(value).padStart(11)}  ${someBoxes(boxes)}`;
}
