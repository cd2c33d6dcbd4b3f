import { createRoute, z } from "@hono/zod-openapi";
import type { Catalog } from "../../catalog/catalog.ts";
import { cancelContest, createContest, listContests } from "../../catalog/contests/contests.ts";
import { removeEntry } from "../../catalog/contests/entrants.ts";
import { Contest } from "../../catalog/contests/shapes.ts";
import { type Api, failures, json, normaliseBody } from "../api.ts";
import { NameParams } from "../schemas.ts";
import { REVIEWERS_ONLY } from "./review.ts";

const Plan = z.strictObject({
  name: z.string().describe("The name that its puzzles are reserved under"),
  minutes: z.number().describe("How long each entrant has"),
  title: z.string().optional(),
  opens: z.string().optional().describe("ISO 8601, in UTC unless it names an offset. Default: now"),
  closes: z.string().optional().describe("Default: a week after it opens"),
});
const Deleted = json(z.object({ status: z.literal("deleted") }), "It is deleted");

export function addReviewContestRoutes(api: Api, catalog: Catalog): void {
  api.openapi(
    createRoute({
      ...REVIEWERS_ONLY,
      method: "get",
      path: "/api/review/contests",
      summary: "Every contest, the latest first",
      responses: { 200: json(z.object({ contests: z.array(Contest) }), "The contests"), ...failures(401) },
    }),
    async (context) => context.json({ contests: await listContests(catalog) }, 200),
  );
  api.openapi(
    createRoute({
      ...REVIEWERS_ONLY,
      method: "post",
      path: "/api/review/contests",
      summary: "Make a contest of a reserved set",
      middleware: normaliseBody,
      request: { body: json(Plan, "The contest") },
      responses: { 201: json(Contest, "It is made"), ...failures(400, 401, 409, 413) },
    }),
    async (context) => {
      const { name, ...options } = context.req.valid("json");
      return context.json(await createContest(catalog, name, options), 201);
    },
  );
  api.openapi(
    createRoute({
      ...REVIEWERS_ONLY,
      method: "delete",
      path: "/api/review/contests/{name}",
      summary: "Cancel a contest that is not over and has no entrants",
      request: { params: NameParams },
      responses: { 200: Deleted, ...failures(401, 404, 409) },
    }),
    async (context) => {
      await cancelContest(catalog, context.req.valid("param").name);
      return context.json({ status: "deleted" as const }, 200);
    },
  );
  api.openapi(
    createRoute({
      ...REVIEWERS_ONLY,
      method: "delete",
      path: "/api/review/contests/{name}/entries",
      summary: "Remove an entry, with its answers",
      // A name such as ".." could not be part of a path.
      request: { params: NameParams, query: z.object({ entrant: z.string().describe("The name in the standings") }) },
      responses: { 200: Deleted, ...failures(400, 401, 404) },
    }),
    async (context) => {
      await removeEntry(catalog, context.req.valid("param").name, context.req.valid("query").entrant);
      return context.json({ status: "deleted" as const }, 200);
    },
  );
}
