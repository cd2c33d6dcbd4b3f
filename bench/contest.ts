import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { DatabaseSync } from "@photostructure/sqlite";
import type { ContestEntry } from "../src/catalog/contests/shapes.ts";
import { Catalog, createContest, exportCatalog, type Standing } from "../src/catalog/index.ts";
import { generate, type Puzzle } from "../src/index.ts";
import { mustAgree, type Row, timed } from "./measure.ts";
import { scratchFolder, startServer } from "./server.ts";

const ENTRANTS = 500;
/** Every entrant gives a wrong answer and a right one to each of three puzzles in this time. */
const ANSWERING_SECONDS = 30;
/** Entries with long histories need no verifying, and keep the lock for seconds. */
const [IMPORTED_ENTRIES, DECISIONS] = [2000, 100];
const BY = { by: "bench" };
const OPTIONS = { marupeke: { size: 8 }, wang: { size: 4 }, morajai: { depth: 8 } };
/** 960 KB that the reader must search for a puzzle. */
const LARGE_SUBMISSION = JSON.stringify({ puzzle: "O . X\n".repeat(137_000) });

/** Publishes one puzzle of each family, and makes a contest of another. Gives the contest's puzzles and one line of an export. */
async function prepare(file: string): Promise<{ puzzles: Puzzle[]; line: string }> {
  const [catalog, puzzles]: [Catalog, Puzzle[]] = [new Catalog(file), []];
  for (const [family, options] of Object.entries(OPTIONS)) {
    let isDaily = true;
    for await (const { id, puzzle } of catalog.add(generate(family, { ...options, count: 2, seed: 1 }), BY)) {
      await catalog.accept(id, BY);
      await (isDaily ? catalog.schedule(id, BY) : catalog.reserve(id, { ...BY, book: "cup" }));
      if (!isDaily) puzzles.push(puzzle);
      isDaily = false;
    }
  }
  await createContest(catalog, "cup", { minutes: 30 });
  let line = "";
  for await (const text of exportCatalog(catalog)) if (!line && "puzzle" in JSON.parse(text)) line = text;
  await catalog.close();
  return { puzzles, line };
}

function writeImport(file: string, line: string): void {
  const { format, puzzle, history } = JSON.parse(line);
  const entry = {
    format,
    status: "rejected",
    private: false,
    unverified: {},
    history: Array(DECISIONS).fill(history[0]),
    puzzle,
  };
  const lines = Array.from({ length: IMPORTED_ENTRIES }, (_, k) =>
    JSON.stringify({ ...entry, id: `pz-${`${k}`.padStart(10, "0")}` }),
  );
  writeFileSync(file, lines.join("\n"));
}

async function waitForLock(file: string): Promise<void> {
  const sqlite = new DatabaseSync(file);
  try {
    for (; ; await sleep(20)) sqlite.exec("BEGIN IMMEDIATE; ROLLBACK");
  } catch {
    sqlite.close();
  }
}

export async function* contestLoad(): AsyncGenerator<Row> {
  const folder = scratchFolder();
  const [db, backup] = [join(folder, "contest.db"), join(folder, "backup.jsonl")];
  const { puzzles, line } = await prepare(db);
  writeImport(backup, line);
  const server = await startServer(db);
  const call = async <T>(route: string, body?: string, token = ""): Promise<T> => {
    const init = { method: body ? "POST" : "GET", body, headers: { Authorization: `Bearer ${token}` } };
    return (await fetch(`${server.url}api/${route}`, init)).json();
  };
  const entries: ContestEntry[] = [];
  for (let k = 0; k < ENTRANTS; k++) entries.push(await call("contests/cup/entries", JSON.stringify({ name: `${k}` })));
  const routes = ["puzzles", "daily/today", "site", "contests/cup"];
  const reader = new Worker(new URL("reader.js", import.meta.url), {
    workerData: routes.map((route) => `${server.url}api/${route}`),
  });
  /** The times of the reads from now until something ends. */
  async function readUntil(end: Promise<unknown>): Promise<number[]> {
    const take = async (): Promise<number[]> => {
      reader.postMessage("take");
      return (await once(reader, "message"))[0];
    };
    await take();
    await end;
    return take();
  }
  const findP99 = (times: readonly number[]): number =>
    times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
  await readUntil(sleep(3000));
  const idle = await readUntil(sleep(15_000));

  const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
  const importing = once(
    spawn(process.execPath, [cli, "catalog", "import", backup, "--db", db], { stdio: "ignore" }),
    "close",
  );
  await waitForLock(db);
  const locked = timed(() => importing);
  const answering = Promise.all(
    entries.map(async ({ token, puzzles: shown }, k) => {
      const pause = (1000 * ANSWERING_SECONDS) / (2 * shown.length);
      await sleep((pause * k) / ENTRANTS);
      for (const [index, { family }] of shown.entries())
        for (const solution of [[], puzzles.find((puzzle) => puzzle.family === family)?.solution])
          await Promise.all([call("contests/cup/answers", JSON.stringify({ index, solution }), token), sleep(pause)]);
    }),
  );
  const submitting = (async (): Promise<void> => {
    for (let k = 0; k < 2 * ANSWERING_SECONDS; k++) {
      if (await Promise.race([answering.then(() => true), sleep(500, false)])) return;
      await call("submissions", LARGE_SUBMISSION);
    }
  })();
  const whileLocked = await readUntil(importing);
  const throughout = [...whileLocked, ...(await readUntil(answering))];
  await reader.terminate();
  await submitting;
  const { standings } = await call<{ standings: Standing[] }>("contests/cup/standings");
  await server.stop();
  mustAgree("the import's exit", (await importing)[0], 0);
  mustAgree(
    "the entrants who solved all",
    standings.filter(({ solved }) => solved === puzzles.length).length,
    ENTRANTS,
  );
  const baseline = { baseline: "while idle", theirs: findP99(idle) };
  yield {
    what: `reads at the 99th percentile, while ${ENTRANTS} entrants answer, a 960 KB submission is read and an import has the lock`,
    ours: findP99(whileLocked),
    ...baseline,
    remark: `${whileLocked.length} reads in ${(await locked).toFixed(1)} s`,
  };
  yield {
    what: "the same, until every answer is stored",
    ours: findP99(throughout),
    ...baseline,
    remark: `${throughout.length} reads; the slowest took ${Math.round(1000 * Math.max(...throughout))} ms`,
  };
}
