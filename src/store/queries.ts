import { type Insertable, type SelectQueryBuilder, sql } from "kysely";
import type { Database } from "./database.ts";
import type { Schema } from "./migrations.ts";

// Short forms of the statements that recur.

/** SQLite bounds the number of values in one statement. */
const ROWS_A_STATEMENT = 200;

export async function hasRows<Tables, Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<boolean> {
  return (await query.select(sql`1`.as("found")).limit(1).execute()).length > 0;
}

export async function countRows<Tables, Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  return (await query.select(sql<number>`count(*)`.as("count")).$castTo<{ count: number }>().execute())[0].count;
}

/** Inserts any number of rows, and gives the row id of the last. */
export async function insertRows<Table extends keyof Schema>(
  database: Database,
  table: Table,
  rows: readonly Insertable<Schema[Table]>[],
): Promise<number> {
  let last = 0;
  for (let first = 0; first < rows.length; first += ROWS_A_STATEMENT) {
    const statement = database.insertInto(table).values(rows.slice(first, first + ROWS_A_STATEMENT) as never);
    last = Number((await statement.executeTakeFirstOrThrow()).insertId);
  }
  return last;
}
