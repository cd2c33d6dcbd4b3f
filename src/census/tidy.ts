import type { Columns, Row, TidyTable } from "../core/tidy.ts";
import { COLORS, LETTERS } from "../families/morajai/colors.ts";
import { letters } from "../families/morajai/notation/letters.ts";
import { CORNER_NAMES, decodeGoals, makePuzzle } from "../families/morajai/rules.ts";
import type { DepthStates } from "./atlas/depth-plan.ts";
import type { AtlasTable } from "./atlas/ranking.ts";
import type { BoxTable } from "./table.ts";

// The census as tidy tables, with a row for each box, for each box and depth, or for each state.

const GOAL_COLUMNS = CORNER_NAMES.map((name) => name.replace(" ", "_"));

/** The columns that name a box: its id, and its goals' colours. */
export const BOX_COLUMNS: Columns = { box: "id", ...Object.fromEntries(GOAL_COLUMNS.map((name) => [name, "text"])) };
const STATE_COLUMNS: Columns = { ...BOX_COLUMNS, depth: "integer", state: "text", number: "integer", leaf: "boolean" };

export function makeBoxCells(box: string): Row {
  return { box, ...Object.fromEntries(decodeGoals(Number(box)).map((goal, k) => [GOAL_COLUMNS[k], COLORS[goal]])) };
}

/** Returns a function that writes a box's states in the letters notation. A table of rows makes it fast for millions. */
export function spellerFor(box: string): (state: number) => string {
  const goals = letters.format(makePuzzle(Number(box), 0), {}, []).split(":")[1];
  const rows = [...LETTERS].flatMap((third) =>
    [...LETTERS].flatMap((second) => [...LETTERS].map((first) => first + second + third)),
  );
  return (state) =>
    `${rows[state % 1000]}/${rows[Math.floor(state / 1e3) % 1000]}/${rows[Math.floor(state / 1e6)]}:${goals}`;
}

export function tabulateRanking(tables: readonly AtlasTable[]): TidyTable {
  return {
    columns: {
      rank: "integer",
      ...BOX_COLUMNS,
      max_depth: "integer",
      mean_depth: "number",
      solvable: "integer",
      leaves: "integer",
      ...(tables[0]?.images && { images: "integer" }),
    },
    rows: tables.map(({ rank, box, maxDepth, meanDepth, solvable, leafCount, images }) => ({
      rank,
      ...makeBoxCells(box),
      max_depth: maxDepth,
      mean_depth: meanDepth,
      solvable,
      leaves: leafCount,
      images: images?.length,
    })),
  };
}

export function tabulateDepths({ box, depths, leaves, ruledOut }: BoxTable): TidyTable {
  const cells = makeBoxCells(box);
  return {
    columns: {
      ...BOX_COLUMNS,
      depth: "integer",
      states: "integer",
      leaves: "integer",
      ...(ruledOut !== undefined && { ruled_out: "number" }),
    },
    rows: depths.map((states, depth) => ({ depth, states, leaves: leaves[depth], ruled_out: ruledOut, ...cells })),
  };
}

/** A box's listed leaves, and its sampled leaf of each depth that is not listed. */
export function tabulateLeaves({ box, leaves, listed = {}, sampled = {} }: BoxTable): TidyTable {
  const [cells, spell] = [makeBoxCells(box), spellerFor(box)];
  const rows = leaves.flatMap((_, depth) => {
    const states = listed[depth] ?? (depth in sampled ? [sampled[depth]] : []);
    return states.map((number) => ({ depth, state: spell(number), number, leaf: true, ...cells }));
  });
  return { columns: STATE_COLUMNS, rows };
}

export function tabulateStates({ box, depth, states, isLeaf }: DepthStates): TidyTable {
  const [cells, spell] = [makeBoxCells(box), spellerFor(box)];
  function* listRows(): Generator<Row> {
    for (const [k, number] of states.entries())
      yield { depth, state: spell(number), number, leaf: isLeaf[k] > 0, ...cells };
  }
  return { columns: STATE_COLUMNS, rows: listRows() };
}
