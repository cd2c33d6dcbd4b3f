import { type RouteConfig, z } from "@hono/zod-openapi";
import type { Catalog } from "../catalog/catalog.ts";
import { competitionSet } from "../catalog/competition.ts";
import { STATUSES } from "../catalog/entry.ts";
import { ORDERS } from "../catalog/stars.ts";
import { dayAfter, readDay } from "../core/days.ts";
import { type Api, checkSchema, readBody } from "./api.ts";
import { Decided, Dossier, Entry, FamilyName, failures, json, Limit, Stars, Step } from "./schemas.ts";

const STEPS = {
  accept: "Accept a verified puzzle. One that was made for a day is published on it",
  reject: "Reject a puzzle, with a reason",
  schedule: "Publish an accepted puzzle on a day",
  reserve: "Keep an accepted puzzle for a book",
  retract: "Take a puzzle back, with a reason",
} as const;

const Page = z.object({
  family: FamilyName.optional(),
  after: z.string().optional().describe("The last id of the page before"),
  limit: Limit,
});
const List = Page.extend({
  status: z.enum(STATUSES).optional(),
  stars: Stars,
  keys: z.string().optional().describe("The fewest keys"),
});
const Days = z.object({ from: z.string().default("today"), days: z.coerce.number().int().min(1).max(366).default(28) });
const Budget = z.object({
  minutes: z.string().optional(),
  count: z.string().optional(),
  family: FamilyName.optional(),
  stars: Stars,
  order: z.enum(ORDERS).optional().describe("Default: level"),
  seed: z.string().optional(),
});
const params = z.object({ id: z.string() });

export function addReviewRoutes(api: Api, catalog: Catalog): void {
  const guarded = (
    method: "get" | "post",
    path: string,
    summary: string,
    request: RouteConfig["request"],
    answer: z.ZodType,
  ): RouteConfig => ({
    method,
    path: `/api/review/${path}`,
    summary,
    request,
    security: [{ token: [] }],
    responses: { 200: json(answer, "Done"), ...failures(400, 401, 404, ...(method === "post" ? [409] : [])) },
  });
  api.route(
    guarded(
      "get",
      "queue",
      "What waits for a decision, the oldest first",
      { query: Page },
      z.object({ entries: z.array(Dossier) }),
    ),
    async (context) => {
      const waiting = await catalog.list({
        ...checkSchema(Page, context.req.query()),
        status: ["submitted", "verified"],
        private: "too",
      });
      return { entries: await Promise.all(waiting.map(({ id }) => catalog.show(id))) };
    },
  );
  api.route(
    guarded("get", "puzzles", "A page of the catalog", { query: List }, z.object({ entries: z.array(Entry) })),
    async (context) => ({
      entries: await catalog.list({ ...checkSchema(List, context.req.query()), private: "too" }),
    }),
  );
  api.route(
    guarded("get", "puzzles/{id}", "A puzzle with its checks, twins and history", { params }, Dossier),
    (context) => catalog.show(context.req.param().id),
  );
  for (const [step, summary] of Object.entries(STEPS)) {
    api.route(
      guarded("post", `puzzles/{id}/${step}`, summary, { params, body: json(Step, "Who and why") }, Decided),
      async (context) =>
        catalog[step as keyof typeof STEPS](context.req.param().id, checkSchema(Step, await readBody(context))),
    );
  }
  api.route(
    guarded(
      "get",
      "calendar",
      "What is published on some days, or waits for them",
      { query: Days },
      z.object({ from: z.string(), entries: z.array(Entry) }),
    ),
    async (context) => {
      const asked = checkSchema(Days, context.req.query());
      const from = readDay("from", asked.from, catalog.today);
      return { from, entries: await catalog.calendar(from, dayAfter(from, asked.days - 1)) };
    },
  );
  api.route(
    guarded(
      "get",
      "set",
      "A competition set for a time budget",
      { query: Budget },
      z.object({ entries: z.array(Entry), minutes: z.number(), lacks: z.array(z.string()) }),
    ),
    (context) => competitionSet(catalog, checkSchema(Budget, context.req.query())),
  );
}
