import { counted, grouped, percent } from "../core/words.ts";
import {
  describeComparison,
  describeSpread,
  describeSymmetries,
  findExtremes,
  formatMeasure,
  gapsBetween,
  remarkOnRanking,
  someBoxes,
} from "./atlas/findings.ts";
import { type AtlasTable, MEASURE_NAMES, MEASURES, type Selected } from "./atlas/ranking.ts";
import { type BoxTable, boxName, nameGoals } from "./table.ts";
import { addTally, type Tally } from "./tally.ts";
import { spellerFor } from "./tidy.ts";

// Depth tables as text for a terminal. `states` is how many the palette has.

/** Up to this many boxes get a table each. */
export const MAX_APART = 6;
const ROWS_SHOWN = 30;
const BAR_WIDTH = 32;
const EXAMPLES = 3;

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, k) => Math.max(...rows.map((row) => row[k].length)));
  return rows.map((row) => row.map((cell, k) => cell.padStart(widths[k] + 2)).join(""));
}

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR_WIDTH * 8));
  return "█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7];
}

function histogram({ depths, leaves }: Pick<BoxTable, "depths" | "leaves">): string[] {
  const rows = depths.map((states, depth) => [String(depth), grouped(states), grouped(leaves[depth])]);
  const most = Math.max(...depths);
  return columns([["Depth", "States", "Leaves"], ...rows]).map((row, k) =>
    k > 0 ? `${row}  ${bar(depths[k - 1] / most)}` : row,
  );
}

function describeBox(table: BoxTable, states: number): string[] {
  const { box, solvable, maxDepth, listed: lists, ruledOut } = table;
  const lines = [
    `Box ${boxName(box)}`,
    `${grouped(solvable)} of ${grouped(states)} states are solvable (${percent(solvable / states, 2)}). The greatest depth is ${maxDepth}.`,
    ...(ruledOut === undefined ? [] : [`Their colours alone rule out ${percent(ruledOut, 2)} of the states.`]),
    "",
    ...histogram(table),
  ];
  const written = spellerFor(box);
  const drawn = Object.entries(table.sampled ?? {}).map(([depth, state]) => `${depth.padStart(7)}  ${written(state)}`);
  if (drawn.length > 0) lines.push("", "  Depth  A leaf", ...drawn);
  const examples = Object.entries(lists ?? {}).map(([depth, list]) => {
    const more = table.leaves[Number(depth)] - EXAMPLES;
    return `${depth.padStart(7)}  ${list.slice(0, EXAMPLES).map(written).join("  ")}${more > 0 ? `  and ${grouped(more)} more` : ""}`;
  });
  return examples.length > 0 ? [...lines, "", "  Depth  Listed leaves (--json or -o gives all)", ...examples] : lines;
}

/** A table with no more of its lists than `describeCensus` shows, since those of all boxes may not fit in memory. */
export function abridge(table: BoxTable): BoxTable {
  const lists = Object.entries(table.listed ?? {}).map(([depth, list]) => [depth, list.slice(0, EXAMPLES)]);
  return { ...table, listed: table.listed && Object.fromEntries(lists) };
}

function describeExtremes(tables: readonly BoxTable[]): string[] {
  return findExtremes(tables).map(
    ({ what, value, boxes }) => `  ${what.padEnd(24)}${grouped(value).padStart(11)}  ${someBoxes(boxes)}`,
  );
}

/** A few boxes' tables, or the sum of many. */
export function describeCensus(tables: readonly BoxTable[], states: number): string {
  if (tables.length <= MAX_APART) return tables.map((table) => describeBox(table, states).join("\n")).join("\n\n");
  const sum = new Map<number, Tally>();
  for (const { depths, leaves } of tables) addTally(sum, { box: 0, depths: [...depths], leaves: [...leaves] });
  const ruledOut = tables.reduce((total, table) => total + (table.ruledOut ?? 0), 0) / tables.length;
  const listed = tables
    .flatMap((table) => Object.keys(table.listed ?? {}).map((depth) => table.leaves[Number(depth)]))
    .reduce((total, count) => total + count, 0);
  const rows = tables.map(({ box, solvable, maxDepth }) => [box, nameGoals(box), grouped(solvable), `${maxDepth}`]);
  return [
    describeSpread(tables, states)[0],
    ...("ruledOut" in tables[0] ? [`Their colours alone rule out ${percent(ruledOut, 2)} of the pairs.`] : []),
    ...(tables[0].listed ? [`${counted(listed, "leaf is", "leaves are")} listed: --json or -o gives them.`] : []),
    "",
    ...describeExtremes(tables),
    "",
    ...(rows.length > ROWS_SHOWN ? [] : [...columns([["Box", "Goals", "Solvable", "Greatest depth"], ...rows]), ""]),
    ...[...sum.values()].flatMap(histogram),
  ].join("\n");
}

function sideBySide(one: BoxTable, other: BoxTable): string[] {
  const rows = gapsBetween(one, other).map((gap, depth) => [
    `${depth}`,
    ...[one, other].map(({ depths }) => grouped(depths[depth] ?? 0)),
    gap === 0 ? "=" : `${gap > 0 ? "+" : "-"}${grouped(Math.abs(gap))}`,
  ]);
  return [...describeComparison(one, other), "", ...columns([["Depth", one.box, other.box, "Gap"], ...rows])];
}

/** A ranking, with all four measures of each box. */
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

/** A few boxes' tables, two compared, or the spread over many. */
export function describeAtlas(tables: readonly BoxTable[], states: number): string {
  if (tables.length === 2) return sideBySide(tables[0], tables[1]).join("\n");
  if (tables.length <= MAX_APART) return describeCensus(tables, states);
  const symmetries = describeSymmetries(tables).flatMap((text) => [
    "",
    text.replace(". ", ".\n  ").replace(": ", ":\n  "),
  ]);
  return [...describeSpread(tables, states), "", ...describeExtremes(tables), ...symmetries].join("\n");
}
