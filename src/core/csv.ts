import { stringify } from "csv-stringify/sync";
import type { TidyTable } from "./tidy.ts";

/**
 * A table's rows as CSV, with its heading if `header` is set. Excel needs `bom`, a byte-order mark, to read a file as
 * UTF-8. A pipe does better without one, since `cut` and `awk` would keep it.
 */
export function formatCsv({ columns, rows }: TidyTable, start: { header: boolean; bom: boolean }): string {
  const entries = Object.entries(columns);
  const records = Array.from(rows, (row) =>
    entries.map(([name, kind]) => (kind === "id" && row[name] ? `${name}_${row[name]}` : row[name])),
  );
  // Text that a spreadsheet would run as a formula gets a leading apostrophe. Where the list separator is a
  // semicolon, a spreadsheet would start a new cell at one that is not quoted.
  const escaping = { escape_formulas: true, quoted_match: ";" };
  return stringify(records, { ...start, ...escaping, columns: Object.keys(columns), cast: { boolean: String } });
}
