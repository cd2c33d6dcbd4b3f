import { grouped } from "../../core/words.ts";
import { describeExtreme, findExtremes } from "../extremes.ts";
import { columns, describeBox } from "../report.ts";
import { type BoxTable, nameGoals } from "../table.ts";
import {
  describeComparison,
  describeSpread,
  describeSymmetries,
  formatMeasure,
  gapsBetween,
  remarkOnRanking,
} from "./findings.ts";
import { type AtlasTable, MEASURE_NAMES, MEASURES, type Selected } from "./ranking.ts";

/** Up to this many boxes get a table each. */
export const MAX_APART = 6;

function sideBySide(one: BoxTable, other: BoxTable): string[] {
  const rows = gapsBetween(one, other).map((gap, depth) => [
    `${depth}`,
    ...[one, other].map(({ depths }) => grouped(depths[depth] ?? 0)),
    gap === 0 ? "=" : `${gap > 0 ? "+" : "-"}${grouped(Math.abs(gap))}`,
  ]);
  return [...describeComparison(one, other), "", ...columns([["Depth", one.box, other.box, "Gap"], ...rows])];
}

/** A ranking for a terminal, with all four measures of each box. */
export function describeRanking(tables: readonly AtlasTable[], ranking: NonNullable<Selected["ranking"]>): string {
  const [heading, ...remarks] = remarkOnRanking(tables, ranking);
  const figures = columns([
    ["Rank", "Box", ...MEASURE_NAMES.map((by) => MEASURES[by].title)],
    ...tables.map((table) => [`${table.rank}`, table.box, ...MEASURE_NAMES.map((by) => formatMeasure(table, by))]),
  ]);
  const goals = ["Goals", ...tables.map(({ box }) => nameGoals(box))];
  const width = Math.max(...goals.map(({ length }) => length));
  const images = tables[0].images ? ["Images", ...tables.map((table) => table.images?.join(" "))] : [];
  const rows = figures.map((row, k) => `${row}  ${goals[k].padEnd(width)}  ${images[k] ?? ""}`.trimEnd());
  return [heading, "", ...rows, ...(remarks.length > 0 ? ["", ...remarks] : [])].join("\n");
}

/** An atlas in words, for a terminal: a few boxes' tables, two compared, or the spread over many. */
export function describeAtlas(tables: readonly BoxTable[], states: number): string {
  if (tables.length === 2) return sideBySide(tables[0], tables[1]).join("\n");
  if (tables.length <= MAX_APART) return tables.map((table) => describeBox(table, states).join("\n")).join("\n\n");
  const symmetries = describeSymmetries(tables).flatMap((text) => [
    "",
    text.replace(". ", ".\n  ").replace(": ", ":\n  "),
  ]);
  return [...describeSpread(tables, states), "", ...findExtremes(tables).map(describeExtreme), ...symmetries].join(
    "\n",
  );
}
