import { join } from "node:path";
import { auditRound, makeRequest } from "../test/rounds.ts";
import { built, mustAgree, type Row, runCommand } from "./measure.ts";
import { scratchFolder } from "./server.ts";

const [REQUESTS, TARGET_SECONDS] = [50, 30];

/** A round and its papers from an empty folder, and then many rounds, each of which must meet every term. */
export async function* rounds(): AsyncGenerator<Row> {
  const folder = scratchFolder();
  const commands = [
    "catalog set --minutes 60 --count 10 --make --reserve final --seed 1".split(" "),
    ...["instructions", "booklet", "key"].map((paper) => [
      ...["book", "--reserved", "final", "--as", paper],
      ...["-o", join(folder, `${paper}.pdf`)],
    ]),
  ];
  const ours = commands.reduce((sum, args) => sum + runCommand([...args, "--db", join(folder, "round.db")]).seconds, 0);
  yield {
    what: "a round and its three papers, in four commands",
    ours,
    baseline: "the target",
    theirs: TARGET_SECONDS,
  };

  const { Catalog, makeRound } = await built<typeof import("../src/catalog/index.ts")>("catalog.js");
  const [faults, fills]: [string[], number[]] = [[], []];
  const started = process.cpuUsage();
  // Every other round is made on an empty catalog. The rest share one, whose stock is their unreserved puzzles.
  const stocked = new Catalog(join(folder, "stocked.db"));
  for (let seed = 0; seed < REQUESTS; seed++) {
    const [request, catalog] = [makeRequest(seed), seed % 2 === 1 ? stocked : new Catalog(":memory:")];
    const reserve = seed % 4 === 1 ? undefined : `round ${seed}`;
    const round = await makeRound(catalog, { ...request, family: `${request.families}`, seed, reserve, by: "bench" });
    faults.push(...auditRound(round.entries, request).map((term) => `request ${seed} breaks the term ${term}`));
    fills.push(Math.floor((100 * round.minutes) / request.minutes));
    if (catalog !== stocked) await catalog.close();
  }
  await stocked.close();
  mustAgree(faults.join("; "), faults, []);
  const { user, system } = process.cpuUsage(started);
  yield {
    what: `the mean of ${REQUESTS} rounds of 30 to 120 minutes, in CPU time`,
    ours: (user + system) / 1e6 / REQUESTS,
    baseline: "the target",
    theirs: TARGET_SECONDS,
    remark: `they fill ${Math.min(...fills)}% to ${Math.max(...fills)}% of their time`,
  };
}
