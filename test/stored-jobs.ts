import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { scratch } from "./command.ts";

/** Waits until a running census has stored two jobs in its database. */
export async function someJobsStored(file) {
  for (let tries = 0; tries < 3000; tries++) {
    await setTimeout(20);
    if (!existsSync(join(scratch, `${file}-wal`))) continue;
    const sqlite = new DatabaseSync(join(scratch, file));
    sqlite.exec("PRAGMA busy_timeout = 5000");
    const [{ jobs }] = sqlite.prepare("SELECT count(*) AS jobs FROM census_job").all();
    sqlite.close();
    if (jobs >= 2) return;
  }
  throw new Error("no job was stored");
}
