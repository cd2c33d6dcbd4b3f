import { z } from "@hono/zod-openapi";
import type { Catalog } from "../catalog/catalog.ts";
import { PublicView } from "../catalog/public.ts";
import { isDay } from "../core/days.ts";
import { describeSite, type SiteOptions } from "../site/description.ts";
import { type Api, checkSchema } from "./api.ts";
import { FamilyName, failures, json, Limit, PublicPuzzle, Site } from "./schemas.ts";

const Page = z.object({
  family: FamilyName.optional(),
  after: z.string().optional().describe("The `next` of the page before"),
  limit: Limit,
});

export function addPublicRoutes(api: Api, catalog: Catalog, site: SiteOptions): void {
  api.route(
    {
      method: "get",
      path: "/api/site",
      summary: "The site's title, and the days that have puzzles",
      responses: { 200: json(Site, "The site") },
    },
    async () => ({
      ...(await describeSite(new PublicView(catalog), site)),
      takesSubmissions: true,
    }),
  );
  api.route(
    {
      method: "get",
      path: "/api/puzzles",
      summary: "Published puzzles, the latest first",
      request: { query: Page },
      responses: {
        200: json(z.object({ puzzles: z.array(PublicPuzzle), next: z.string().nullable() }), "A page"),
        ...failures(400, 404),
      },
    },
    async (context) => {
      const { family, after, limit } = checkSchema(Page, context.req.query());
      const view = new PublicView(catalog);
      const last = after ? await view.get(after) : undefined;
      if (after && !last) return undefined;
      const puzzles = await view.page(limit + 1, family, last);
      return { puzzles: puzzles.slice(0, limit), next: puzzles.length > limit ? puzzles[limit - 1].id : null };
    },
  );
  api.route(
    {
      method: "get",
      path: "/api/puzzles/{id}",
      summary: "A published puzzle",
      request: { params: z.object({ id: z.string() }) },
      responses: { 200: json(PublicPuzzle, "The puzzle"), ...failures(404) },
    },
    (context) => new PublicView(catalog).get(context.req.param().id),
  );
  api.route(
    {
      method: "get",
      path: "/api/daily/{date}",
      summary: "A day's puzzles. Days turn over at 00:00 UTC",
      request: { params: z.object({ date: z.string().describe("Year-month-day, or `today`") }) },
      responses: {
        200: json(z.object({ date: z.string(), puzzles: z.array(PublicPuzzle) }), "One of each family at most"),
        ...failures(404),
      },
    },
    async (context) => {
      const date = context.req.param().date.replace(/^today$/, catalog.today);
      const puzzles = isDay(date) ? await new PublicView(catalog).on(date) : [];
      return puzzles.length > 0 ? { date, puzzles } : undefined;
    },
  );
}
