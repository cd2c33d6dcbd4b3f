import { parentPort, workerData } from "node:worker_threads";
import { CompiledQuery, sql } from "kysely";
import { openDatabase } from "../store/database.ts";
import type { Reply, Statement } from "../store/writer-thread.ts";

// The thread of `openWriterThread`. It answers each statement, and ends on null.

const database = openDatabase(workerData);
await sql`PRAGMA busy_timeout = 250`.execute(database);

parentPort?.on("message", async (statement: Statement | null) => {
  if (!statement) {
    await database.destroy();
    return parentPort?.close();
  }
  const reply: Reply = await database
    .executeQuery<never>(CompiledQuery.raw(statement.sql, [...statement.parameters]))
    .catch(({ message, errcode }) => ({ message, errcode }));
  parentPort?.postMessage(reply);
});
