import { describeStars } from "../../core/contract/difficulty.ts";
import type { Columns, Row, TidyTable } from "../../core/tidy.ts";
import { counted, grouped, listed, percent } from "../../core/words.ts";
import { TROPE_NAMES, TROPES } from "../../families/morajai/grade/tropes.ts";
import { letters } from "../../families/morajai/notation/letters.ts";
import { encodeState } from "../../families/morajai/rules.ts";
import { columns } from "../report.ts";
import { BOX_COLUMNS, makeBoxCells } from "../tidy.ts";
import { STRIDE } from "./draw.ts";
import type { WeightedLeaf } from "./leaves.ts";
import type { Grouping } from "./options.ts";
import type { TropeShare } from "./shares.ts";

// Graded leaves and the shares of tropes, as text and as tidy tables.

const HEADINGS: Readonly<Record<Grouping, string>> = {
  color: "A goal is",
  set: "Goal colours",
  corner: "Goal",
  box: "Box",
  tile: "A tile is",
  depth: "Depth",
};

const SAMPLE = `The graded leaves are 1 in ${STRIDE} of the atlas's, which has one for each box and each depth from 15.`;

const LEAF_COLUMNS: Columns = {
  ...BOX_COLUMNS,
  depth: "integer",
  state: "text",
  number: "integer",
  weight: "integer",
  solution: "text",
  stars: "integer",
  minutes: "number",
  level: "text",
  complexity: "number",
  solutions: "integer",
  repeats: "number",
  novelty: "number",
  mechanics: "integer",
  detours: "integer",
  traps: "integer",
  idle_colors: "integer",
  fingerprint: "text",
  ...Object.fromEntries(TROPE_NAMES.map((trope) => [trope, "boolean"])),
};

function spellCounts({ leaves, matches, share, low, high }: TropeShare): string[] {
  return [grouped(leaves), grouped(matches), percent(share, 1), `${(100 * low).toFixed(1)}-${percent(high, 1)}`];
}

/** A row for each trope. */
export function describeTropes(shares: readonly TropeShare[]): string {
  const lines = columns([
    ["Trope", "Leaves", "With it", "Share", "95% interval"],
    ...shares.map((share) => [share.tropes[0], ...spellCounts(share)]),
  ]);
  const meanings = ["The dullest shortest solution", ...shares.map(({ tropes }) => TROPES[tropes[0]])];
  return [...lines.map((line, k) => `${line}  ${meanings[k]}`), "", SAMPLE].join("\n");
}

/** `all` is the share of all the chosen leaves. It shows no more than `most` groups. */
export function describeGroups([all, ...ranked]: readonly TropeShare[], grouping: Grouping, most: number): string {
  const [groups, hidden] = [ranked.slice(0, most), ranked.length - most];
  const isFew = groups.some(({ leaves }) => leaves < 100);
  return [
    `${grouped(all.matches)} of ${counted(all.leaves, "graded leaf", "graded leaves")} (${percent(all.share)}) ${all.matches === 1 ? "has" : "have"} the ${all.tropes.length === 1 ? "trope" : "tropes"} ${listed(all.tropes)}.`,
    "",
    ...columns([
      [HEADINGS[grouping], "Leaves", "With it", "Share", "95% interval", "Expected"],
      ...groups.map((share) => [share.group, ...spellCounts(share), percent(share.expected, 1)]),
    ]),
    ...(hidden > 0 ? [`  and ${counted(hidden, "more group")}`] : []),
    "",
    SAMPLE,
    "Expected is the share that the depths of a group's leaves would give by themselves.",
    ...(isFew ? ["A group of few leaves says little, and the best of many such groups looks better than it is."] : []),
  ].join("\n");
}

/** A line that the other commands read as a puzzle. */
export function describeLeaf(leaf: WeightedLeaf): string {
  const { stars, depth, tropes } = leaf.grade;
  return `${letters.format(leaf, {}, [])}  # ${describeStars(stars)}, depth ${depth}: ${tropes.join(" ")}`;
}

/** With a `grouping`, the groups have a column named after it. The first share, which is their total, is left out. */
export function tabulateShares(shares: readonly TropeShare[], grouping?: Grouping): TidyTable {
  const kinds = { box: "id", depth: "integer", color: "text", set: "text", corner: "text", tile: "text" } as const;
  return {
    columns: {
      tropes: "text",
      ...(grouping && { [grouping]: kinds[grouping] }),
      leaves: "integer",
      matches: "integer",
      share: "number",
      low: "number",
      high: "number",
      expected: "number",
    },
    rows: shares.slice(grouping ? 1 : 0).map(({ tropes, group, ...figures }) => ({
      ...figures,
      tropes: tropes.join("+"),
      ...(grouping && { [grouping]: grouping === "depth" ? Number(group) : group }),
    })),
  };
}

export function tabulateGradedLeaves(leaves: readonly WeightedLeaf[]): TidyTable {
  const makeRow = (leaf: WeightedLeaf): Row => {
    const { tropes, idleColors, ...figures } = leaf.grade;
    return {
      ...makeBoxCells(leaf.box),
      ...figures,
      state: letters.format(leaf, {}, []),
      number: encodeState(leaf.tiles),
      weight: leaf.weight,
      solution: leaf.solution.join(" "),
      idle_colors: idleColors,
      ...Object.fromEntries(TROPE_NAMES.map((trope) => [trope, tropes.includes(trope)])),
    };
  };
  return { columns: LEAF_COLUMNS, rows: leaves.map(makeRow) };
}
