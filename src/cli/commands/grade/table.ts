import { removeClaims } from "../../../core/contract/claims.ts";
import type { Grading } from "../../../core/contract/grade.ts";
import { attempt } from "../../../core/errors.ts";
import type { ColumnKind, Row, TidyTable } from "../../../core/tidy.ts";
import { printable } from "../../../core/words.ts";
import type { Task } from "../../input.ts";

// Grades as a tidy table. Each family has its own parts of a grade, so the columns are known only at the end.

const SHARED_COLUMNS = {
  source: "text",
  name: "text",
  family: "text",
  puzzle: "text",
  status: "text",
  reason: "text",
  level: "text",
  stars: "integer",
  minutes: "number",
  complexity: "number",
  fingerprint: "text",
} as const;

/** In its family's usual notation if that holds it whole on one line, and otherwise as JSON. */
function writeOnOneLine({ puzzle, family }: Task): string {
  const bare = removeClaims(family, puzzle);
  const doubts: string[] = [];
  const text = attempt(() => family.notation.format(bare, family.notation.formats[0], {}, doubts));
  return typeof text === "string" && doubts.length === 0 && !text.includes("\n") ? text : JSON.stringify(bare);
}

/** A cell for each part: `keysExact` becomes keys_exact, `{techniques: {gap}}` techniques_gap, and a list its words. */
function flatten(parts: object, prefix = ""): [string, Row[string]][] {
  return Object.entries(parts).flatMap(([key, value]) => {
    const name = prefix + key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    if (Array.isArray(value))
      return [[name, value.map((item) => (typeof item === "object" ? JSON.stringify(item) : item)).join(" ")]];
    return typeof value === "object" && value !== null ? flatten(value, `${name}_`) : [[name, value]];
  });
}

export function makeGradeRow(task: Task, grading: Grading): Row {
  const { puzzle, place } = task;
  return {
    ...(grading.status === "graded" ? Object.fromEntries(flatten(grading.grade)) : { reason: grading.reason }),
    source: place.slice(0, -2),
    name: puzzle.name && printable(puzzle.name),
    family: puzzle.family,
    puzzle: writeOnOneLine(task),
    status: grading.status,
  };
}

function findKind(cells: readonly Row[string][]): ColumnKind {
  const filled = cells.filter((cell) => cell !== undefined && cell !== null);
  if (filled.every((cell) => typeof cell === "number")) return filled.every(Number.isInteger) ? "integer" : "number";
  return filled.every((cell) => typeof cell === "boolean") ? "boolean" : "text";
}

export function tabulateGrades(rows: readonly Row[]): TidyTable {
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) => !(name in SHARED_COLUMNS));
  const own = names.map((name) => [name, findKind(rows.map((row) => row[name]))]);
  return { columns: { ...SHARED_COLUMNS, ...Object.fromEntries(own) }, rows };
}
