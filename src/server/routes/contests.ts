import { z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { listContests, showContest } from "../../catalog/contests/contests.ts";
import {
  cancelContest,
  closeContest,
  createContest,
  editContest,
  extendContest,
  giveExtraTime,
  removeEntry,
} from "../../catalog/contests/editing.ts";
import { answerContest, enterContest, showEntry } from "../../catalog/contests/entrants.ts";
import { listResults, showPublicResults } from "../../catalog/contests/results.ts";
import {
  Contest,
  ContestEntry,
  EntrantStanding,
  PublicStandings,
  Results,
  type Standing,
} from "../../catalog/contests/shapes.ts";
import {
  listEntrants,
  listStandings,
  showPublicStandings,
  tabulateStandings,
} from "../../catalog/contests/standings.ts";
import { Time } from "../../catalog/shapes.ts";
import { formatCsv } from "../../core/csv.ts";
import type { Api } from "../api.ts";

const Answer = z.object({
  index: z.int().min(0).describe("The puzzle's place in `puzzles`, from 0"),
  solution: z.unknown().describe("Rows for Marupeke, placements for Wang, and tile numbers for Mora Jai"),
});
const Settings = z.strictObject({
  minutes: z.number().optional().describe("How long each entrant has. Default: the minutes of its set"),
  title: z.string().optional(),
  opens: z.string().optional().describe("ISO 8601, in the site's time zone unless it names an offset. Default: now"),
  closes: z.string().optional().describe("Default: a week after it opens"),
  freeze: Contest.shape.freeze.optional(),
  hideStandings: Contest.shape.hideStandings.optional(),
});
const Plan = Settings.extend({ name: z.string().describe("The name that its puzzles are reserved under") });
const Entrant = z.object({ entrant: z.string().describe("The name in the standings") });
const Extension = z.strictObject({ minutes: z.number().describe("How many to add") });
const Deleted = z.object({ status: z.literal("deleted") });
const DELETED = { status: "deleted" } as const;
const CSV = { description: "Success", content: { "text/csv": { schema: z.string() } } };
const CSV_HEADERS = {
  "Content-Type": "text/csv; charset=utf-8",
  "Content-Disposition": 'attachment; filename="standings.csv"',
};

function sendCsv(context: Context, standings: readonly Standing[]): Response {
  return context.body(formatCsv(tabulateStandings(standings), { header: true, bom: true }), 200, CSV_HEADERS);
}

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
    {
      summary: "The standings, the best first. Until it is over, they may be frozen or hidden",
      gives: PublicStandings,
    },
    ({ params }) => showPublicStandings(catalog, params.name),
  );
  api.add(
    "GET /api/contests/:name/standings.csv",
    { summary: "The standings for a spreadsheet", responses: { 200: CSV } },
    async ({ params, context }) => sendCsv(context, (await showPublicStandings(catalog, params.name)).standings),
  );
  api.add(
    "GET /api/contests/:name/results",
    {
      summary: "How many solved each puzzle, and how fast. 409 until the contest is over",
      gives: Results,
      fails: [409],
    },
    ({ params }) => showPublicResults(catalog, params.name),
  );
}

export function addContestEditorRoutes(api: Api, catalog: Catalog): void {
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
    "POST /api/review/contests/:name/edit",
    { summary: "Change the settings that are given", body: Settings, gives: Contest, fails: [409] },
    ({ params, body }) => editContest(catalog, params.name, body),
  );
  api.add(
    "POST /api/review/contests/:name/extend",
    { summary: "Add minutes to every clock, and to the closing time", body: Extension, gives: Contest, fails: [409] },
    ({ params, body }) => extendContest(catalog, params.name, body.minutes),
  );
  api.add(
    "POST /api/review/contests/:name/extra-time",
    {
      summary: "Add minutes to one entrant's clock, from now if it has stopped",
      body: Extension.extend(Entrant.shape),
      gives: z.object({ name: z.string(), endsAt: Time }),
      fails: [409],
    },
    ({ params, body }) => giveExtraTime(catalog, params.name, body.entrant, body.minutes),
  );
  api.add(
    "POST /api/review/contests/:name/close",
    { summary: "Stop every clock now, which makes the puzzles and standings public", gives: Contest, fails: [409] },
    ({ params }) => closeContest(catalog, params.name),
  );
  api.add(
    "GET /api/review/contests/:name/standings",
    { summary: "The true standings, with each clock", gives: z.object({ standings: z.array(EntrantStanding) }) },
    async ({ params }) => ({ standings: await listEntrants(catalog, params.name) }),
  );
  api.add(
    "GET /api/review/contests/:name/standings.csv",
    { summary: "The true standings for a spreadsheet", responses: { 200: CSV } },
    async ({ params, context }) => sendCsv(context, await listStandings(catalog, params.name)),
  );
  api.add(
    "GET /api/review/contests/:name/results",
    { summary: "How many have solved each puzzle so far, and how fast", gives: Results },
    ({ params }) => listResults(catalog, params.name),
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
