import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { dayAfter, formatDay } from "../../src/core/days.ts";
import { generate } from "../../src/index.ts";
import { call } from "../call.ts";
import { scratch, serve } from "../command.ts";
import { avoidMidnight } from "../today.ts";

await avoidMidnight();

export const MARKUP = `</title><img src=x onerror=alert(1)>"'$&`;
const DB = ["--db", "web.db"];
export const [YESTERDAY, TODAY, TOMORROW] = [-1, 0, 1].map((days) => dayAfter(formatDay(), days));

// Three days of small puzzles, which are quick to make and to win.
const puzzles = [];
for (const [family, options] of Object.entries({ marupeke: { size: 5 }, wang: { size: 3 }, morajai: { depth: 4 } }))
  for await (const puzzle of generate(family, { ...options, count: 3, seed: "web" }))
    puzzles.push(JSON.stringify(puzzle));
const ids = (await call(["catalog", "add", "-", "--json", "--threads", "1", ...DB], puzzles.join("\n"))).json.map(
  ({ id }) => id,
);
await call(["catalog", "accept", ...ids, ...DB]);
for (const [k, day] of [YESTERDAY, TODAY, TOMORROW].entries())
  await call(["catalog", "schedule", ids[k], ids[k + 3], ids[k + 6], "--date", day, "--backdate", ...DB]);
// A catalog for the tests that publish and retract.
copyFileSync(join(scratch, "web.db"), join(scratch, "static.db"));

export const server = await serve([...DB, "--title", MARKUP, "--rate", "100"]);
afterAll(() => server.stop());
