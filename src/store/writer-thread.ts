import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { builtFile } from "../jobs/built-file.ts";
import type { Database } from "./database.ts";
import { isBusy } from "./driver.ts";
import type { Schema } from "./migrations.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;
export type Reply = QueryResult<never> | { readonly message: string; readonly errcode?: number };

/** How long a write waits, for its turn and for another process's lock together. */
const MAX_WAIT_MILLISECONDS = 60_000;

function refuse(): never {
  throw new Error("the writer thread runs only plain statements. Use inWriteTransaction.");
}

/** A Kysely driver with one connection, which lives on a worker thread. Its users take turns, first come first served. */
class ThreadDriver implements Driver, DatabaseConnection {
  readonly #worker: Worker;
  #queue: Promise<void> = Promise.resolve();
  #release = (): void => {};
  #deadline = 0;
  #isClosing = false;
  #fault: Error | undefined;

  constructor(file: string) {
    this.#worker = new Worker(builtFile("writer-worker.js"), { workerData: file });
    this.#worker.on("error", (fault: Error) => (this.#fault = fault));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const [earlier, deadline] = [this.#queue, performance.now() + MAX_WAIT_MILLISECONDS];
    let release = (): void => {};
    this.#queue = new Promise((resolve) => (release = resolve));
    await earlier;
    [this.#release, this.#deadline] = [release, deadline];
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  /** The thread waits only briefly for a lock and is then asked again, so that closing need not wait for the lock. */
  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    for (;;) {
      if (this.#fault) throw this.#fault;
      this.#worker.postMessage({ sql, parameters } satisfies Statement);
      const [reply]: Reply[] = await once(this.#worker, "message");
      if ("rows" in reply) return reply;
      const fault = Object.assign(new Error(reply.message), { errcode: reply.errcode });
      if (isBusy(fault) && this.#isClosing) this.#fault = fault;
      if (!isBusy(fault) || performance.now() > this.#deadline) throw fault;
    }
  }

  async destroy(): Promise<void> {
    this.#isClosing = true;
    await this.#queue;
    this.#fault ??= new Error("the database is closed.");
    if (this.#worker.threadId < 0) return;
    this.#worker.postMessage(null);
    await once(this.#worker, "exit");
  }

  streamQuery = refuse;
  beginTransaction = refuse;
  commitTransaction = refuse;
  rollbackTransaction = refuse;
}

/** A second connection to a migrated database. Waiting for its lock or for the disk does not block this thread. */
export async function openWriterThread(file: string): Promise<Database> {
  const database = new Kysely<Schema>({
    dialect: {
      createDriver: () => new ThreadDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  // Kysely destroys only a driver that has been used.
  await database.selectNoFrom((query) => query.lit(1).as("one")).execute();
  return database;
}
