import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import envPaths from "env-paths";
import { type Compilable, Kysely, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import { InputError } from "../core/errors.ts";
import { foldName } from "../core/folding.ts";
import { adaptForKysely, findAdvice } from "./driver.ts";
import { isOnNetwork } from "./file-system.ts";
import { makeFolder } from "./folder.ts";
import { MIGRATIONS, type Schema } from "./migrations.ts";

export type Database = Kysely<Schema>;

export const IN_MEMORY = ":memory:";
/** "PZWR", which marks a SQLite file as ours. */
const APPLICATION_ID = 0x505a5752;
const BUSY_MILLISECONDS = 30_000;
/** The versions that have a catalog and were written without `secure_delete`. */
const VERSIONS_WITH_REMAINS = [3, 4];
const CHECKPOINT_MILLISECONDS = 100;
/** Earlier versions left a file with SQLite's default mode, which lets every user read it. */
const FIRST_PRIVATE_VERSION = 7;
const [SQLITE_FILE_MODE, PRIVATE_FILE_MODE, PRIVATE_FOLDER_MODE] = [0o644, 0o600, 0o700];

const connections = new WeakMap<Database, SqliteDatabase>();

export function defaultDatabaseFile(): string {
  return join(envPaths("puzzlewright", { suffix: "" }).data, "puzzlewright.db");
}

/** The version of a database that this release can open. It only reads, so a refused file is left as it was. */
function readVersion(sqlite: DatabaseSyncInstance, latest: number): number {
  const [{ owner, version, objects }] = sqlite
    .prepare(
      `SELECT application_id AS owner, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .all() as { owner: number; version: number; objects: number }[];
  if (owner !== APPLICATION_ID && (owner !== 0 || version !== 0 || objects > 0)) {
    throw new Error("it belongs to another program");
  }
  if (version > latest)
    throw new Error(`it is from a later Puzzlewright (version ${version}; this one reads ${latest})`);
  return version;
}

/** Hides a database from other users, unless its owner has chosen its mode. */
function makePrivate(path: string): void {
  const { mode, uid } = statSync(path);
  if ((mode & 0o777) !== SQLITE_FILE_MODE || uid !== process.getuid?.()) return;
  for (const file of ["", "-wal", "-shm"].map((suffix) => realpathSync(path) + suffix))
    if (existsSync(file)) chmodSync(file, PRIVATE_FILE_MODE);
}

function migrate(sqlite: DatabaseSyncInstance, path: string, migrations: readonly string[]): void {
  sqlite.exec("PRAGMA secure_delete = ON");
  const version = readVersion(sqlite, migrations.length);
  if (version < migrations.length) {
    if (version < FIRST_PRIVATE_VERSION && path !== IN_MEMORY) makePrivate(path);
    // Their free pages hold old copies of rows, which withdrawing a submission could not erase.
    if (VERSIONS_WITH_REMAINS.includes(version)) sqlite.exec("VACUUM");
    sqlite.function("fold_name", foldName);
    // With foreign keys on, a table that is rebuilt would take the rows that refer to it along.
    sqlite.exec("PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
    try {
      // Another process may have migrated it while this one waited for the lock.
      for (const migration of migrations.slice(readVersion(sqlite, migrations.length))) sqlite.exec(migration);
      sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}; COMMIT`);
    } finally {
      if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
    }
  }
  // A write-ahead log needs memory that all of its users share, which two hosts cannot. A rollback journal needs only locks.
  const journal = path !== IN_MEMORY && isOnNetwork(path) ? "DELETE" : "WAL";
  sqlite.exec(`PRAGMA journal_mode = ${journal}; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
}

/** An absolute path, because the driver would take a name such as `file:…` for a URI. */
function prepareWritablePath(file: string): string {
  const path = resolve(file);
  makeFolder(dirname(path), PRIVATE_FOLDER_MODE);
  // SQLite gives the -wal and -shm files the mode of this one.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: PRIVATE_FILE_MODE });
  if (!statSync(path).isFile()) throw new Error("it is not a file");
  accessSync(path, constants.W_OK);
  return path;
}

export interface OpenOptions {
  /** Refuses a database without any entry. */
  readonly needsEntries?: boolean;
  readonly migrations?: readonly string[];
}

/** Opens a database, making or migrating it as needed. Throws `InputError` for a file that it cannot use. */
export function openDatabase(file: string, { needsEntries, migrations = MIGRATIONS }: OpenOptions = {}): Database {
  let sqlite: DatabaseSyncInstance | undefined;
  try {
    const path = file === IN_MEMORY ? file : prepareWritablePath(file);
    sqlite = new DatabaseSync(path);
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}`);
    migrate(sqlite, path, migrations);
    if (needsEntries && !sqlite.prepare("SELECT 1 FROM entry").get()) throw new Error("it holds no puzzles");
    const connection = adaptForKysely(sqlite, file);
    const database = new Kysely<Schema>({ dialect: new SqliteDialect({ database: connection }) });
    connections.set(database, connection);
    return database;
  } catch (error) {
    sqlite?.close();
    const advice = findAdvice(error) ?? "Name another with ‹db›";
    throw new InputError(`cannot use ${file} as the database: ${(error as Error).message}. ${advice}.`);
  }
}

/** For commands that only read: a forgotten or mistyped name must not make a database, nor turn an empty file into one. */
export function openExistingDatabase(file: string, options?: OpenOptions): Database {
  if (!existsSync(file) || statSync(file).size === 0)
    throw new InputError(`there is no database ${file}. Name yours with ‹db›.`);
  return openDatabase(file, options);
}

/** Runs a small query without a promise, for a getter. The database must be one that `openDatabase` gave. */
export function readAtOnce<Row>(database: Database, query: Compilable<Row>): Row[] {
  const { sql: text, parameters } = query.compile();
  return connections.get(database)?.prepare(text).all(parameters) as Row[];
}

/**
 * Moves the write-ahead log into the file and empties it, since it keeps the old pages of deleted rows. False if a
 * reader on another connection holds that up.
 */
export function emptyLog(database: Database): Promise<boolean> {
  return database.connection().execute(async (connection) => {
    const wait = (milliseconds: number): Promise<unknown> =>
      sql`PRAGMA busy_timeout = ${sql.lit(milliseconds)}`.execute(connection);
    const [usual] = (await sql<{ timeout: number }>`PRAGMA busy_timeout`.execute(connection)).rows;
    // A checkpoint keeps writers out for as long as it waits.
    await wait(CHECKPOINT_MILLISECONDS);
    const checkpoint = sql<{ busy: number }>`PRAGMA wal_checkpoint(TRUNCATE)`.execute(connection);
    return !(await checkpoint.finally(() => wait(usual.timeout))).rows[0].busy;
  });
}

/** A transaction that takes the write lock first, so that no other process changes what it reads. */
export function inWriteTransaction<T>(database: Database, work: (transaction: Database) => Promise<T>): Promise<T> {
  return database.connection().execute(async (connection) => {
    await sql`BEGIN IMMEDIATE`.execute(connection);
    try {
      const result = await work(connection);
      await sql`COMMIT`.execute(connection);
      return result;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back by itself.
      await sql`ROLLBACK`.execute(connection).catch(() => {});
      throw error;
    }
  });
}
