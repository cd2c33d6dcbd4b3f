import { counted, grouped, percent } from "../core/words.ts";
import { COLORS } from "../families/morajai/colors.ts";
import { spellColors } from "../families/morajai/notation/letters.ts";
import { notation } from "../families/morajai/notation/notation.ts";
import { decodeGoals, makePuzzle } from "../families/morajai/rules.ts";
import { describeExtreme, findExtremes } from "./extremes.ts";
import { type BoxTable, boxName } from "./table.ts";
import { addTally, type Tally } from "./tally.ts";

/** Up to this many boxes get a histogram each. More are summed. */
const MAX_HISTOGRAMS = 4;
const ROWS_SHOWN = 30;
const BAR_WIDTH = 32;
const EXAMPLES = 3;

export function csvHeader(list: boolean, stats: boolean): string {
  return `box,depth,states,leaves${list ? ",listed" : ""}${stats ? ",ruledOut" : ""}`;
}

/** A row for each depth. Listed leaves share one field, with spaces between them. */
export function csvRows({ box, depths, leaves, listed, ruledOut }: BoxTable): string {
  const extra = (depth: number): (string | number)[] => [
    ...(listed ? [listed[depth]?.join(" ") ?? ""] : []),
    ...(ruledOut === undefined ? [] : [ruledOut]),
  ];
  return depths.map((states, depth) => [box, depth, states, leaves[depth], ...extra(depth)].join(",")).join("\n");
}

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

export function describeBox(table: BoxTable, states: number): string[] {
  const { box, solvable, maxDepth, listed: lists, ruledOut } = table;
  const lines = [
    `Box ${boxName(box)}`,
    `${grouped(solvable)} of ${grouped(states)} states are solvable (${percent(solvable / states, 2)}). The greatest depth is ${maxDepth}.`,
    ...(ruledOut === undefined ? [] : [`Their colours alone rule out ${percent(ruledOut, 2)} of the states.`]),
    "",
    ...histogram(table),
  ];
  const written = (state: number): string => notation.format(makePuzzle(Number(box), state), "letters", {}, []);
  const drawn = Object.entries(table.sampled ?? {}).map(([depth, state]) => `${depth.padStart(7)}  ${written(state)}`);
  if (drawn.length > 0) lines.push("", "  Depth  A leaf", ...drawn);
  const examples = Object.entries(lists ?? {}).map(([depth, leaves]) => {
    const more = leaves.length > EXAMPLES ? `  and ${grouped(leaves.length - EXAMPLES)} more` : "";
    return `${depth.padStart(7)}  ${leaves.slice(0, EXAMPLES).map(written).join("  ")}${more}`;
  });
  return examples.length > 0 ? [...lines, "", "  Depth  Listed leaves (--json or -o gives all)", ...examples] : lines;
}

/** A census in words, for a terminal. It keeps no more of the tables than it will show. */
export class Summary {
  readonly #states: number;
  readonly #tables: BoxTable[] = [];
  readonly #sum = new Map<number, Tally>();
  #listed = 0;

  /** `states` is how many the palette has. */
  constructor(states: number) {
    this.#states = states;
  }

  add(table: BoxTable): void {
    addTally(this.#sum, { box: 0, depths: [...table.depths], leaves: [...table.leaves] });
    for (const leaves of Object.values(table.listed ?? {})) this.#listed += leaves.length;
    this.#tables.push(
      this.#tables.length < MAX_HISTOGRAMS ? table : { ...table, listed: undefined, depths: [], leaves: [] },
    );
  }

  toString(): string {
    if (this.#tables.length > MAX_HISTOGRAMS) return this.#overview().join("\n");
    return this.#tables.map((table) => describeBox(table, this.#states).join("\n")).join("\n\n");
  }

  #overview(): string[] {
    const tables = this.#tables;
    const solvable = tables.reduce((sum, table) => sum + table.solvable, 0);
    const ruledOut = tables.reduce((sum, table) => sum + (table.ruledOut ?? 0), 0) / tables.length;
    const share = percent(solvable / this.#states / tables.length, 2);
    const rows = tables.slice(0, ROWS_SHOWN).map(({ box, solvable, maxDepth }) => {
      const goals = spellColors(decodeGoals(Number(box)).map((goal) => COLORS[goal]));
      return [box, goals, grouped(solvable), String(maxDepth)];
    });
    return [
      `${counted(tables.length, "box", "boxes")} × ${counted(this.#states, "state")}: ${grouped(solvable)} pairs are solvable (${share}).`,
      ...(tables[0].ruledOut === undefined
        ? []
        : [`Their colours alone rule out ${percent(ruledOut, 2)} of the pairs.`]),
      ...(tables[0].listed
        ? [`${counted(this.#listed, "leaf is", "leaves are")} listed: --json or -o gives them.`]
        : []),
      "",
      ...findExtremes(tables).map(describeExtreme),
      "",
      ...(tables.length > ROWS_SHOWN
        ? []
        : [...columns([["Box", "Goals", "Solvable", "Greatest depth"], ...rows]), ""]),
      ...[...this.#sum.values()].flatMap(histogram),
    ];
  }
}
