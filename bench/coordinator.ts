import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { atlas } from "../src/census/atlas/open.ts";
import type * as Census from "../src/census/index.ts";
import { Ledger } from "../src/census/ledger.ts";
import { readScope } from "../src/census/request.ts";
import { packFindings } from "../src/census/result.ts";
import type { BoxTable } from "../src/census/table.ts";
import type { Findings } from "../src/census/tally.ts";
import { openDatabase } from "../src/store/database.ts";
import { built, mustAgree, type Row, timed } from "./measure.ts";
import { dealAtlas } from "./recorded.ts";
import { importReleased, RELEASED } from "./released.ts";
import { scratchFolder } from "./server.ts";

async function mustEqualAtlas(found: AsyncIterable<BoxTable>): Promise<void> {
  const countsOf = ({ box, depths, leaves }: BoxTable): unknown => [box, depths, leaves];
  const counts: unknown[] = [];
  for await (const table of found) counts.push(countsOf(table));
  mustAgree("the atlas", counts, (await atlas()).tables.map(countsOf));
}

/** Stores every job's result in a file and reads the tables. Packing is the workers' task, so it is not timed. */
async function timeStoring(
  open: (file: string) => Promise<Ledger>,
  pack: (findings: Findings) => unknown,
): Promise<number> {
  const ledger = await open(join(scratchFolder(), "census.db"));
  let seconds = 0;
  for await (const { job, findings } of dealAtlas()) {
    const result = pack(findings);
    seconds += await timed(() => ledger.record(job, result as never));
  }
  seconds += await timed(() => mustEqualAtlas(ledger.tables()));
  return seconds;
}

export async function* storeCensus(): AsyncGenerator<Row> {
  const ours = await timeStoring((file) => Ledger.open(openDatabase(file), readScope({}), false), packFindings);
  const old = {
    ...(await importReleased<{ Ledger: typeof Ledger }>("src/census/ledger.ts")),
    ...(await importReleased<{ openDatabase: typeof openDatabase }>("src/store/database.ts")),
  };
  const theirs = await timeStoring(
    (file) => old.Ledger.open(old.openDatabase(file), readScope({}), false),
    (findings) => findings,
  );
  yield { what: "store the whole census's results", ours, baseline: RELEASED, theirs };
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The whole census through a real Redis, from a worker that answers at once. No number of machines is faster. */
export async function* coordinateCensus(): AsyncGenerator<Row> {
  const [port, folder] = [await findFreePort(), scratchFolder()];
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], { stdio: "pipe" });
  await once(server.stdout, "data");
  const redis = `redis://127.0.0.1:${port}`;
  const worker = fork(new URL("recorded-worker.ts", import.meta.url), [redis]);
  try {
    await once(worker, "message");
    const { census } = await built<typeof Census>("census.js");
    const before = process.cpuUsage();
    const ours = await timed(() => mustEqualAtlas(census({ redis, db: join(folder, "census.db") })));
    const { user, system } = process.cpuUsage(before);
    const remark = `${((user + system) / 1e6).toFixed(1)} s of the coordinator's CPU`;
    yield { what: "take in the whole census from a queue", ours, baseline: "", theirs: Number.NaN, remark };
  } finally {
    worker.kill();
    server.kill();
  }
}
