import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { Catalog } from "../src/catalog/catalog.ts";
import { generate } from "../src/index.ts";
import { mustAgree, type Row, timed } from "./measure.ts";
import { scratchFolder, startServer } from "./server.ts";
import { median } from "./statistics.ts";

const REAL = 250;
const HARD_SUBMISSION = "BOO/GVW/WRP:RKRV";

/** Real entries, copied under new ids and fingerprints. 4,000 are published, which is eleven years of days. */
async function filled(file: string, size: number): Promise<Catalog> {
  const catalog = new Catalog(file);
  for await (const { id } of catalog.add(generate("marupeke", { count: REAL, seed: 1 }), { by: "bench" }))
    await catalog.accept(id, { by: "bench" });
  await sql`
    WITH RECURSIVE copy (k) AS (SELECT ${sql.lit(REAL)} UNION ALL SELECT k + 1 FROM copy WHERE k + 1 < ${sql.lit(size)})
    INSERT INTO entry (id, family, status, private, day, fingerprint, level, mode, minutes, stars, seal, submitted, examination)
    SELECT 'pz-' || printf('%010d', k), family, CASE WHEN k % 25 = 0 THEN 'published' WHEN k % 5 = 1 THEN 'verified' ELSE 'accepted' END,
      k % 50 = 1, iif(k % 25 = 0, date('now', (-k / 25) || ' days'), NULL), lower(hex(randomblob(16))), level, mode, minutes, stars, seal, submitted, examination
    FROM copy JOIN entry ON number = 1 + k % ${sql.lit(REAL)}`.execute(catalog.database);
  return catalog;
}

async function timesOf(count: number, work: (k: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let k = 0; k < count; k++, await setImmediate()) times.push(await timed(() => work(k)));
  return times.sort((a, b) => a - b);
}

export async function* largeCatalog(): AsyncGenerator<Row> {
  const folder = scratchFolder();
  const [large, small] = [
    await filled(join(folder, "large.db"), 100_000),
    await filled(join(folder, "small.db"), 1000),
  ];
  const idOf = (catalog: Catalog, k: number): string =>
    `pz-${`${REAL + ((k * 7919) % (catalog === large ? 99_000 : 600))}`.padStart(10, "0")}`;
  const measures: Record<string, (catalog: Catalog, k: number) => Promise<unknown>> = {
    "a page of the list": (catalog, k) => catalog.list({ after: idOf(catalog, k) }),
    "a page of one status, family and level": (catalog) =>
      catalog.list({ status: "accepted", family: "marupeke", level: "medium" }),
    "a page of one family": (catalog) => catalog.list({ family: "marupeke" }),
    "a page of the review queue": (catalog) => catalog.list({ status: ["submitted", "verified"], private: "too" }),
    "a page of a level that none has": (catalog) => catalog.list({ level: "expert" }),
    "a page of a status and a level that none has together": (catalog) =>
      catalog.list({ status: "accepted", family: "marupeke", level: "hard" }),
    "a duplicate check": (catalog, k) => catalog.show(idOf(catalog, k)),
  };
  for (const [what, work] of Object.entries(measures)) {
    const [ours, theirs] = [await timesOf(100, (k) => work(large, k)), await timesOf(100, (k) => work(small, k))].map(
      median,
    );
    yield { what: `${what}, with 100,000 puzzles`, ours, baseline: "with 1,000", theirs };
  }
  await Promise.all([large.close(), small.close()]);

  const server = await startServer(join(folder, "large.db"));
  const get = async (route: string): Promise<{ status?: string; puzzles: { id: string; date: string }[] }> =>
    (await fetch(`${server.url}api/${route}`)).json();
  const [{ id, date }] = (await get("puzzles")).puzzles;
  const routes = ["puzzles", `puzzles/${id}`, `daily/${date}`, "site"];
  const p99 = async (): Promise<number> => (await timesOf(2000, (k) => get(routes[k % routes.length])))[1980];
  const theirs = await p99();
  let receipt = "";
  for (let k = 0; k < 30; k++) {
    ({ receipt } = await (
      await fetch(`${server.url}api/submissions`, { method: "POST", body: JSON.stringify({ puzzle: HARD_SUBMISSION }) })
    ).json());
  }
  const ours = await p99();
  mustAgree("the last submission still waits", (await get(`submissions/${receipt}`)).status, "submitted");
  await server.stop();
  yield {
    what: "reads at the 99th percentile, while hard submissions are verified",
    ours,
    baseline: "while idle",
    theirs,
  };
}
