import { createRoute, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Catalog } from "../../catalog/catalog.ts";
import { showContest } from "../../catalog/contests/contests.ts";
import { answerContest, enterContest, showEntry } from "../../catalog/contests/entrants.ts";
import { Contest, ContestEntry, Standing } from "../../catalog/contests/shapes.ts";
import { listStandings, tabulateStandings } from "../../catalog/contests/standings.ts";
import { formatCsv } from "../../core/csv.ts";
import { type Api, failures, json, normaliseBody, readBearerToken } from "../api.ts";
import { NameParams, RepeatHeaders } from "../schemas.ts";

const Answer = z.object({
  index: z.int().min(0).describe("The puzzle's place in `puzzles`, from 0"),
  solution: z.unknown().describe("Rows for Marupeke, placements for Wang, and tile numbers for Mora Jai"),
});

export function addContestRoutes(
  api: Api,
  catalog: Catalog,
  limits: { readonly entries: MiddlewareHandler; readonly answers: MiddlewareHandler },
): void {
  const [request, security] = [{ params: NameParams }, [{ entrant: [] }]];
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/contests/{name}",
      summary: "A contest's title, window and length. Its puzzles follow once it has closed",
      request,
      responses: { 200: json(Contest, "The contest"), ...failures(404) },
    }),
    async (context) => context.json(await showContest(catalog, context.req.valid("param").name), 200),
  );
  api.openapi(
    createRoute({
      method: "post",
      path: "/api/contests/{name}/entries",
      summary: "Enter a contest, which starts the entrant's clock",
      middleware: [limits.entries, normaliseBody] as const,
      request: {
        ...request,
        headers: RepeatHeaders,
        body: json(z.object({ name: z.string() }), "A name for the standings"),
      },
      responses: { 201: json(ContestEntry, "The clock runs"), ...failures(400, 404, 409, 413, 429) },
    }),
    async (context) => {
      const [{ name }, key] = [context.req.valid("param"), context.req.valid("header")["idempotency-key"]];
      return context.json(await enterContest(catalog, name, context.req.valid("json").name, key), 201);
    },
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/contests/{name}/entry",
      summary: "An entrant's puzzles and clock, with what is solved so far",
      security,
      request,
      responses: { 200: json(ContestEntry, "The entry"), ...failures(401, 404) },
    }),
    async (context) => {
      const token = readBearerToken(context.req.header("Authorization"));
      return context.json(await showEntry(catalog, context.req.valid("param").name, token), 200);
    },
  );
  api.openapi(
    createRoute({
      method: "post",
      path: "/api/contests/{name}/answers",
      summary: "Answer a puzzle. It is judged by the rules. 409 once the entrant's time is up",
      security,
      middleware: [limits.answers, normaliseBody] as const,
      request: { ...request, body: json(Answer, "The answer") },
      responses: {
        200: json(z.object({ correct: z.boolean() }), "It is stored"),
        ...failures(400, 401, 404, 409, 413, 429),
      },
    }),
    async (context) => {
      const [{ name }, token] = [context.req.valid("param"), readBearerToken(context.req.header("Authorization"))];
      return context.json(await answerContest(catalog, name, token, context.req.valid("json")), 200);
    },
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/contests/{name}/standings",
      summary: "The standings so far",
      request,
      responses: { 200: json(z.object({ standings: z.array(Standing) }), "The best first"), ...failures(404) },
    }),
    async (context) => context.json({ standings: await listStandings(catalog, context.req.valid("param").name) }, 200),
  );
  api.openapi(
    createRoute({
      method: "get",
      path: "/api/contests/{name}/standings.csv",
      summary: "The standings for a spreadsheet",
      request,
      responses: {
        200: { description: "The best first", content: { "text/csv": { schema: z.string() } } },
        ...failures(404),
      },
    }),
    async (context) => {
      const table = tabulateStandings(await listStandings(catalog, context.req.valid("param").name));
      return context.body(formatCsv(table, { header: true, bom: true }), 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="standings.csv"',
      });
    },
  );
}
