import { createRoute, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { PublicView } from "../../catalog/public.ts";
import { Day, PublicPuzzle } from "../../catalog/shapes.ts";
import { MAX_SOLVE_SECONDS, recordSolveTime } from "../../catalog/times/solve-times.ts";
import { isDay } from "../../core/days.ts";
import { readSiteNames, type SiteOptions } from "../../site/description.ts";
import { type Api, failures, json, normaliseBody, orNotFound } from "../api.ts";
import { FamilyName, IdParams, Limit } from "../schemas.ts";

const Site = z.object({
  title: z.string(),
  address: z.string().optional(),
  days: z.array(Day).readonly(),
  takesSubmissions: z.boolean(),
  recordsTimes: z.boolean().optional().describe("Set if the site takes anonymous solve times"),
});
const Page = z.object({
  family: FamilyName.optional(),
  after: z.string().optional().describe("The `next` of the page before"),
  limit: Limit,
});

export function addPublicRoutes(
  api: Api,
  catalog: Catalog,
  options: SiteOptions & { readonly recordTimes?: boolean },
  limitTimes: MiddlewareHandler,
): void {
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/site",
      summary: "The site's title, and the days that have puzzles",
      responses: { 200: json(Site, "The site") },
    }),
    async (context) => {
      const site = { ...readSiteNames(options), days: await new PublicView(catalog).days() };
      return context.json({ ...site, takesSubmissions: true, recordsTimes: options.recordTimes }, 200);
    },
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/puzzles",
      summary: "Published puzzles, the latest first",
      request: { query: Page },
      responses: {
        200: json(z.object({ puzzles: z.array(PublicPuzzle), next: z.string().nullable() }), "A page"),
        ...failures(400, 404),
      },
    }),
    async (context) => {
      const [{ family, after, limit }, view] = [context.req.valid("query"), new PublicView(catalog)];
      const puzzles = await view.page(limit + 1, family, after ? orNotFound(await view.get(after)) : undefined);
      const next = puzzles.length > limit ? puzzles[limit - 1].id : null;
      return context.json({ puzzles: puzzles.slice(0, limit), next }, 200);
    },
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/puzzles/{id}",
      summary: "A published puzzle",
      request: { params: IdParams },
      responses: { 200: json(PublicPuzzle, "The puzzle"), ...failures(404) },
    }),
    async (context) => context.json(orNotFound(await new PublicView(catalog).get(context.req.valid("param").id)), 200),
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/daily/{date}",
      summary: "A day's puzzles. Days turn over at 00:00 UTC",
      request: { params: z.object({ date: z.string().describe("Year-month-day, or `today`") }) },
      responses: {
        200: json(z.object({ date: Day, puzzles: z.array(PublicPuzzle) }), "One of each family at most"),
        ...failures(404),
      },
    }),
    async (context) => {
      const date = context.req.valid("param").date.replace(/^today$/, catalog.today);
      const puzzles = isDay(date) ? await new PublicView(catalog).on(date) : [];
      return context.json(orNotFound(puzzles.length > 0 && { date, puzzles }), 200);
    },
  );
  api.openapi(
    createRoute({
      method: "post",
      path: "/api/puzzles/{id}/times",
      summary: "Count an anonymous solve time. It is 404 unless the server runs with --record-times",
      middleware: [limitTimes, normaliseBody] as const,
      request: {
        params: IdParams,
        body: json(z.strictObject({ seconds: z.int().min(1).max(MAX_SOLVE_SECONDS) }), "An unaided first solve"),
      },
      responses: {
        201: json(z.object({ status: z.literal("recorded") }), "It is counted"),
        ...failures(400, 404, 429),
      },
    }),
    async (context) => {
      const [{ id }, { seconds }] = [context.req.valid("param"), context.req.valid("json")];
      orNotFound(options.recordTimes && (await recordSolveTime(catalog, id, seconds)));
      return context.json({ status: "recorded" as const }, 201);
    },
  );
}
