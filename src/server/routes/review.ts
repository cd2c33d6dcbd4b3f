import { setImmediate } from "node:timers/promises";
import { createRoute, z } from "@hono/zod-openapi";
import type { Catalog } from "../../catalog/catalog.ts";
import { MAX_PUZZLES } from "../../catalog/contests/contests.ts";
import { STATUSES, UnknownEntry } from "../../catalog/entry.ts";
import { competitionSet } from "../../catalog/sets/pick.ts";
import { CompetitionSet, Day, Decided, Dossier, Entry, Reservation } from "../../catalog/shapes.ts";
import { dayAfter, readDay } from "../../core/days.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { type Api, failures, json, normaliseBody } from "../api.ts";
import { FamilyName, IdParams, Limit } from "../schemas.ts";

const MAX_REASON = 2000;
const STEPS = [
  ["accept", "Accept a verified puzzle. One that was made for a day is published on it"],
  ["reject", "Reject a puzzle, with a reason"],
  ["schedule", "Publish an accepted puzzle on a day, or move a scheduled one"],
  ["unschedule", "Take a puzzle off a day that has not come"],
  ["reserve", "Keep an accepted puzzle for a book"],
  ["retract", "Take a puzzle back, with a reason"],
  ["undo", "Undo the latest step that is not yet undone"],
] as const;

const Stars = z.string().optional().describe("A number from 1 to 5, a range such as 2-4, `fair` or `unfair`");
const Page = z.object({
  family: FamilyName.optional(),
  after: z.string().optional().describe("The last id of the page before"),
  limit: Limit,
});
const List = Page.extend({
  status: z.enum(STATUSES).optional(),
  stars: Stars,
  keys: z.string().optional().describe("The fewest keys"),
  book: z.string().optional().describe("The name that they are reserved under"),
});
const Days = z.object({ from: z.string().default("today"), days: z.coerce.number().int().min(1).max(366).default(28) });
const Budget = z.object({
  minutes: z.string().optional(),
  count: z.string().optional(),
  family: FamilyName.optional(),
  stars: Stars,
  seed: z.string().optional(),
});
const By = z.string().trim().min(1).max(MAX_NAME).default("a reviewer");
const Step = z.strictObject({
  by: By,
  why: z.string().max(MAX_REASON).optional().describe("Needed to reject or retract"),
  expect: z
    .union([z.int(), z.enum(STATUSES)])
    .optional()
    .describe("Refuse the step unless the puzzle has this revision or status"),
  duplicate: z.boolean().optional().describe("accept: allow an isomorphic copy"),
  date: Day.optional().describe("schedule: the day. Default: the family's first free one"),
  replace: z.boolean().optional().describe("schedule: take the day from its holder"),
  holder: z.string().optional().describe("schedule: replace only the puzzle with this id"),
  backdate: z.boolean().optional().describe("schedule: allow a past day"),
  book: z.string().max(MAX_NAME).optional().describe("reserve: what for"),
});
const Reserving = z.strictObject({
  by: By,
  ids: z.array(z.string()).min(1).max(MAX_PUZZLES),
  book: z.string().max(MAX_NAME),
  add: z.boolean().optional().describe("Allow a name that is in use"),
});
const Entries = z.object({ entries: z.array(Entry) });

/** The middleware of `createApp` checks the token. This says so in the description. */
export const REVIEWERS_ONLY: { security: Record<string, string[]>[] } = { security: [{ token: [] }] };

function skipUnknown(error: unknown): never[] {
  if (error instanceof UnknownEntry) return [];
  throw error;
}

export function addReviewRoutes(api: Api, catalog: Catalog): void {
  const read = { ...REVIEWERS_ONLY, method: "get" } as const;
  const change = { ...REVIEWERS_ONLY, method: "post", middleware: normaliseBody } as const;
  const faults = failures(400, 401, 404);
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/queue",
      summary: "What waits for a decision, the oldest first",
      request: { query: Page },
      responses: { 200: json(z.object({ entries: z.array(Dossier) }), "A page"), ...faults },
    }),
    async (context) => {
      const query = { ...context.req.valid("query"), status: ["submitted", "verified"], private: "too" } as const;
      const entries: Dossier[] = [];
      for (const { id } of await catalog.list(query)) {
        // Other requests get their turn between entries, and one of them may be a withdrawal.
        await setImmediate();
        entries.push(...(await catalog.show(id).then((dossier) => [dossier], skipUnknown)));
      }
      return context.json({ entries }, 200);
    },
  );
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/puzzles",
      summary: "A page of the catalog",
      request: { query: List },
      responses: { 200: json(Entries, "A page"), ...faults },
    }),
    async (context) =>
      context.json({ entries: await catalog.list({ ...context.req.valid("query"), private: "too" }) }, 200),
  );
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/puzzles/{id}",
      summary: "A puzzle with its checks, duplicates and history",
      request: { params: IdParams },
      responses: { 200: json(Dossier, "The puzzle"), ...faults },
    }),
    async (context) => context.json(await catalog.show(context.req.valid("param").id), 200),
  );
  for (const [step, summary] of STEPS)
    api.openapi(
      createRoute({
        ...change,
        path: `/api/review/puzzles/{id}/${step}`,
        summary,
        request: { params: IdParams, body: json(Step, "Who and why") },
        responses: { 200: json(Decided, "The puzzle after the step"), ...faults, ...failures(409) },
      }),
      async (context) =>
        context.json(await catalog[step](context.req.valid("param").id, context.req.valid("json")), 200),
    );
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/calendar",
      summary: "What is published on some days, or waits for them",
      request: { query: Days },
      responses: { 200: json(Entries.extend({ from: Day }), "The days' puzzles"), ...faults },
    }),
    async (context) => {
      const asked = context.req.valid("query");
      const from = readDay("from", asked.from, catalog.today);
      return context.json({ from, entries: await catalog.calendar(from, dayAfter(from, asked.days - 1)) }, 200);
    },
  );
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/set",
      summary: "A competition set for a time budget",
      request: { query: Budget },
      responses: { 200: json(CompetitionSet, "The set"), ...faults },
    }),
    async (context) => context.json(await competitionSet(catalog, context.req.valid("query")), 200),
  );
  api.openapi(
    createRoute({
      ...read,
      path: "/api/review/reservations",
      summary: "The names that puzzles are reserved under",
      responses: { 200: json(z.object({ reservations: z.array(Reservation) }), "The names"), ...failures(401) },
    }),
    async (context) => context.json({ reservations: await catalog.reservations() }, 200),
  );
  api.openapi(
    createRoute({
      ...change,
      path: "/api/review/reservations",
      summary: "Reserve accepted puzzles under a name, all or none",
      request: { body: json(Reserving, "The puzzles and the name") },
      responses: { 200: json(Entries, "They are reserved"), ...faults, ...failures(409) },
    }),
    async (context) => {
      const { ids, ...signature } = context.req.valid("json");
      return context.json({ entries: await catalog.reserveAll(ids, signature) }, 200);
    },
  );
}
