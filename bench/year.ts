import { join } from "node:path";
import { dayAfter } from "../src/core/days.ts";
import { auditDailies } from "../test/dailies.ts";
import { built, mustAgree, type Row } from "./measure.ts";
import { scratchFolder } from "./server.ts";

const [FIRST, DAYS] = ["2030-01-07", 365];

/** Fills a year from the built-in week. It must have no gap and no near twin within a month, and every week must rise. */
export async function* yearOfDailies(): AsyncGenerator<Row> {
  const { Catalog, fill } = await built<typeof import("../src/catalog/index.ts")>("catalog.js");
  const catalog = new Catalog(join(scratchFolder(), "year.db"));
  const faults: string[] = [];
  for (const [family, week] of Object.entries(await catalog.week())) {
    const started = process.cpuUsage();
    const options = { by: "bench", from: FIRST, days: DAYS, family, auto: true };
    for await (const { problem } of fill(catalog, options)) if (problem) faults.push(problem);
    const { user, system } = process.cpuUsage(started);
    const entries = await catalog.calendar(FIRST, dayAfter(FIRST, DAYS - 1));
    faults.push(...auditDailies(entries, { [family]: week }, FIRST, DAYS));
    yield {
      what: `a year of ${family} dailies, in CPU time`,
      ours: (user + system) / 1e6,
      baseline: "a second a day",
      theirs: DAYS,
    };
  }
  await catalog.close();
  mustAgree(faults.join("; "), faults, []);
}
