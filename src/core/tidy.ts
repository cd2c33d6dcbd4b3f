/**
 * What a column holds. An `id` is text of digits, such as a box's. CSV has no types, and its readers would drop the
 * leading zeros, so there it follows its column's name: `box_0012`.
 */
export type ColumnKind = "id" | "text" | "integer" | "number" | "boolean";

/** The columns of a tidy table, in order, by name. */
export type Columns = Readonly<Record<string, ColumnKind>>;

/** A row's cells by their columns' names. One that is missing or null is empty, and one without a column is left out. */
export type Row = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A table with one observation a row and one variable a column. */
export interface TidyTable {
  readonly columns: Columns;
  readonly rows: Iterable<Row>;
}
