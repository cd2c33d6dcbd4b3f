import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { cancelContest, createContest, listContests, showContest } from "../../catalog/contests/contests.ts";
import { answerContest, enterContest, removeEntry, showEntry } from "../../catalog/contests/entrants.ts";
import { Contest, ContestEntry, Standing } from "../../catalog/contests/shapes.ts";
import { listStandings, tabulateStandings } from "../../catalog/contests/standings.ts";
import { formatCsv } from "../../core/csv.ts";
import type { Api } from "../api.ts";

const Answer = z.object({
  index: z.int().min(0).describe("The puzzle's place in `puzzles`, from 0"),
  solution: z.unknown().describe("Rows for Marupeke, placements for Wang, and tile numbers for Mora Jai"),
});
const Plan = z.strictObject({
  name: z.string().describe("The name that its puzzles are reserved under"),
  minutes: z.number().describe("How long each entrant has"),
  title: z.string().optional(),
  opens: z.string().optional().describe("ISO 8601, in UTC unless it names an offset. Default: now"),
  closes: z.string().optional().describe("Default: a week after it opens"),
});
const Entrant = z.object({ entrant: z.string().describe("The name in the standings") });
const Deleted = z.object({ status: z.literal("deleted") });
const DELETED = { status: "deleted" } as const;
const CSV = { description: "Success", content: { "text/csv": { schema: z.string() } } };
const CSV_HEADERS = {
  "Content-Type": "text/csv; charset=utf-8",
  "Content-Disposition": 'attachment; filename="standings.csv"',
};

export function addContestRoutes(
  api: Api,
  catalog: Catalog,
  limits: Record<"entries" | "answers", MiddlewareHandler>,
): void {
  api.add(
    "GET /api/contests/:name",
    { summary: "A contest's title, times and length. Its puzzles follow once it has closed", gives: Contest },
    ({ params }) => showContest(catalog, params.name),
  );
  api.add(
    "POST /api/contests/:name/entries",
    {
      summary: "Enter a contest, which starts the entrant's clock",
      body: z.object({ name: z.string().describe("A name for the standings") }),
      isRepeatable: true,
      rateLimit: limits.entries,
      gives: ContestEntry,
      status: 201,
      fails: [409],
    },
    ({ params, body, repeatKey }) => enterContest(catalog, params.name, body.name, repeatKey),
  );
  api.add(
    "GET /api/contests/:name/entry",
    { summary: "An entrant's puzzles and clock, with what is solved so far", security: "entrant", gives: ContestEntry },
    ({ params, token }) => showEntry(catalog, params.name, token),
  );
  api.add(
    "POST /api/contests/:name/answers",
    {
      summary: "Answer a puzzle. It is judged by the rules. 409 once the entrant's time is up",
      security: "entrant",
      body: Answer,
      rateLimit: limits.answers,
      gives: z.object({ correct: z.boolean() }),
      fails: [409],
    },
    ({ params, token, body }) => answerContest(catalog, params.name, token, body),
  );
  api.add(
    "GET /api/contests/:name/standings",
    { summary: "The standings so far, the best first", gives: z.object({ standings: z.array(Standing) }) },
    async ({ params }) => ({ standings: await listStandings(catalog, params.name) }),
  );
  api.add(
    "GET /api/contests/:name/standings.csv",
    { summary: "The standings for a spreadsheet", responses: { 200: CSV } },
    async ({ params, context }) => {
      const table = tabulateStandings(await listStandings(catalog, params.name));
      return context.body(formatCsv(table, { header: true, bom: true }), 200, CSV_HEADERS);
    },
  );
  api.add(
    "GET /api/review/contests",
    { summary: "Every contest, the latest first", gives: z.object({ contests: z.array(Contest) }) },
    async () => ({ contests: await listContests(catalog) }),
  );
  api.add(
    "POST /api/review/contests",
    { summary: "Make a contest of a reserved set", body: Plan, gives: Contest, status: 201, fails: [409] },
    ({ body: { name, ...options } }) => createContest(catalog, name, options),
  );
  api.add(
    "DELETE /api/review/contests/:name",
    { summary: "Cancel a contest that is not over and has no entrants", gives: Deleted, fails: [409] },
    ({ params }) => cancelContest(catalog, params.name).then(() => DELETED),
  );
  // The entrant is in the query, since a name such as ".." could not be part of a path.
  api.add(
    "DELETE /api/review/contests/:name/entries",
    { summary: "Remove an entry, with its answers", query: Entrant, gives: Deleted },
    ({ params, query }) => removeEntry(catalog, params.name, query.entrant).then(() => DELETED),
  );
}
