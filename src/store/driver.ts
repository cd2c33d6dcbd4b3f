import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import type { SqliteDatabase, SqliteStatement } from "kysely";

const RESTORE =
  "Keep the file, and `catalog import` your latest export into a new one. The `.recover` command of sqlite3 may save the rest";
/** SQLite's codes for faults of the file or the disk, as against those of a query. */
const ADVICE: Readonly<Record<number, string>> = {
  5: "Another process has held it for too long",
  8: "Check that it may be written",
  10: "Check that the disk has room",
  11: `It is damaged. ${RESTORE}`,
  13: "Check that the disk has room",
  26: `If it was one, it is damaged. ${RESTORE}`,
};

/** How many prepared statements a connection keeps. Preparing a small query takes longer than running it. */
const MAX_STATEMENTS = 200;
const [SQLITE_BUSY, SQLITE_CONSTRAINT] = [5, 19];

/** SQLite's primary result code, or 0 for an error from elsewhere. */
function readCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 255;
}

/** What a user can do about a fault of the file or the disk. */
export function findAdvice(error: unknown): string | undefined {
  return ADVICE[readCode(error)];
}

/** Whether a statement gave up waiting for another connection's lock. */
export function isBusy(error: unknown): boolean {
  return readCode(error) === SQLITE_BUSY;
}

export function isConstraintFault(error: unknown): boolean {
  return readCode(error) === SQLITE_CONSTRAINT;
}

/** Wraps a connection in the interface that Kysely's SQLite dialect expects. The driver has the API of `node:sqlite`, which Node 20 lacks. */
export function adaptForKysely(sqlite: DatabaseSyncInstance, file: string): SqliteDatabase {
  function withAdvice<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      const fault = error as Error;
      const advice = findAdvice(fault);
      if (advice) fault.message = `cannot use ${file} as the database: ${fault.message}. ${advice}.`;
      throw fault;
    }
  }
  const statements = new Map<string, SqliteStatement>();
  function prepare(query: string): SqliteStatement {
    const statement = withAdvice(() => sqlite.prepare(query));
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => withAdvice(() => statement.all(...parameters)),
      run: (parameters) => withAdvice(() => statement.run(...parameters)),
      // An iterator keeps its statement busy, so it gets one that is not shared.
      iterate: (parameters) => sqlite.prepare(query).iterate(...parameters),
    };
  }
  return {
    get inTransaction() {
      return sqlite.isTransaction;
    },
    close() {
      // SQLite empties its log into the file on closing, but only once every statement has been garbage-collected.
      try {
        sqlite.exec("PRAGMA wal_checkpoint(PASSIVE)");
      } catch {
        // On a full disk the log keeps what the file could not take.
      }
      sqlite.close();
    },
    prepare(query) {
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      const statement = statements.get(query) ?? prepare(query);
      statements.set(query, statement);
      return statement;
    },
  };
}
