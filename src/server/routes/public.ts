import { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { PublicView } from "../../catalog/public.ts";
import { Day, PublicPuzzle } from "../../catalog/shapes.ts";
import { MAX_SOLVE_SECONDS, recordSolveTime } from "../../catalog/times/solve-times.ts";
import { isDay } from "../../core/days.ts";
import { readSiteNames, type SiteOptions } from "../../site/description.ts";
import { type Api, orNotFound, Page } from "../api.ts";

const Site = z.object({
  title: z.string(),
  address: z.string().optional(),
  workshop: z.boolean().optional().describe("False if the app leaves out the pages for setters and researchers"),
  timeZone: z.string().describe("The IANA name of the zone in which a day begins at midnight"),
  reached: Day.optional().describe("Today is never before this day, which was public when the zone changed"),
  shortDays: z.array(Day).readonly().optional().describe("The days that a change of zone ended early"),
  days: z.array(Day).readonly(),
  pagesThrough: Day.optional().describe("The last day that has a page at day/DATE/. Set if the site has an address"),
  takesSubmissions: z.boolean(),
  recordsTimes: z.boolean().optional().describe("Set if the site takes anonymous solve times"),
});
const Puzzles = z.array(PublicPuzzle);
const Listing = z.object({ puzzles: Puzzles, next: z.string().nullable().describe("The `after` of the next page") });
const Daily = z.object({ date: Day, puzzles: Puzzles.describe("One of each family at most") });

type Options = SiteOptions & { readonly recordTimes?: boolean };

export function addPublicRoutes(api: Api, catalog: Catalog, options: Options, limitTimes: MiddlewareHandler): void {
  api.add("GET /api/site", { summary: "The site's title, and the days that have puzzles", gives: Site }, async () => {
    const [names, days] = [readSiteNames(options), await new PublicView(catalog).days()];
    const pagesThrough = names.address && days.at(-1);
    return {
      ...names,
      ...catalog.siteClock,
      days,
      pagesThrough,
      takesSubmissions: true,
      recordsTimes: options.recordTimes,
    };
  });
  api.add(
    "GET /api/puzzles",
    { summary: "Published puzzles, the latest first", query: Page, gives: Listing, fails: [404] },
    async ({ query: { family, after, limit } }) => {
      const view = new PublicView(catalog);
      const puzzles = await view.page(limit + 1, family, after ? orNotFound(await view.get(after)) : undefined);
      return { puzzles: puzzles.slice(0, limit), next: puzzles.length > limit ? puzzles[limit - 1].id : null };
    },
  );
  api.add("GET /api/puzzles/:id", { summary: "A published puzzle", gives: PublicPuzzle }, async ({ params }) =>
    orNotFound(await new PublicView(catalog).get(params.id)),
  );
  api.add(
    "GET /api/daily/:date",
    {
      summary: "The puzzles of a year-month-day, or of `today`. A new day begins at midnight in the site's time zone",
      gives: Daily,
    },
    async ({ params }) => {
      const date = params.date.replace(/^today$/, catalog.today);
      const puzzles = isDay(date) ? await new PublicView(catalog).on(date) : [];
      return orNotFound(puzzles.length > 0 && { date, puzzles });
    },
  );
  api.add(
    "POST /api/puzzles/:id/times",
    {
      summary: "Count the anonymous time of an unaided first solve. It is 404 unless the server has --record-times",
      body: z.strictObject({ seconds: z.int().min(1).max(MAX_SOLVE_SECONDS) }),
      rateLimit: limitTimes,
      gives: z.object({ status: z.literal("recorded") }),
      status: 201,
    },
    async ({ params, body }) => {
      orNotFound(options.recordTimes && (await recordSolveTime(catalog, params.id, body.seconds)));
      return { status: "recorded" as const };
    },
  );
}
