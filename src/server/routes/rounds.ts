import { z } from "@hono/zod-openapi";
import type { Catalog } from "../../catalog/catalog.ts";
import { MAX_PUZZLES } from "../../catalog/contests/contests.ts";
import { MAX_MINUTES } from "../../catalog/contests/plan.ts";
import { competitionSet } from "../../catalog/sets/pick.ts";
import { editRound, showRound } from "../../catalog/sets/round.ts";
import { CompetitionSet, Reservation, Round } from "../../catalog/shapes.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { type Api, FamilyName } from "../api.ts";
import { By } from "../tasks/shapes.ts";
import { Entries, Stars, Techniques } from "./review.ts";

const Budget = Techniques.extend({
  minutes: z.string().optional(),
  count: z.string().optional(),
  family: FamilyName.optional(),
  stars: Stars,
  seed: z.string().optional(),
});
const Reserving = z.strictObject({
  by: By,
  ids: z.array(z.string()).min(1).max(MAX_PUZZLES),
  book: z.string().max(MAX_NAME),
  add: z.boolean().optional().describe("Allow a name that is in use"),
  minutes: z.int().min(1).max(MAX_MINUTES).optional().describe("The time of a new set. Default: that of its puzzles"),
});
const Reservations = z.object({ reservations: z.array(Reservation) });
/** The name is in the query, since one such as ".." could not be part of a path. */
const Named = z.object({ name: z.string().describe("The name that its puzzles are reserved under") });
const Figure = z.union([z.number(), z.string()]);
const PuzzleName = Figure.describe("A puzzle's id, or its number from 1");
const Changes = z.strictObject({
  by: By,
  order: z.array(PuzzleName).optional().describe("These come first, in this order"),
  points: z.record(z.string(), Figure).optional(),
  swap: z.record(z.string(), z.string()).optional().describe("For each that leaves, the id that takes its place"),
  add: z.array(z.string()).optional(),
  remove: z.array(PuzzleName).optional(),
  minutes: Figure.optional(),
  paperMinutes: Figure.optional(),
});

export function addRoundRoutes(api: Api, catalog: Catalog): void {
  api.add(
    "GET /api/review/set",
    { summary: "A competition set for a time budget", query: Budget, gives: CompetitionSet },
    ({ query }) => competitionSet(catalog, query),
  );
  api.add(
    "GET /api/review/reservations",
    { summary: "The names that puzzles are reserved under", gives: Reservations },
    async () => ({ reservations: await catalog.reservations() }),
  );
  api.add(
    "POST /api/review/reservations",
    { summary: "Reserve accepted puzzles, all or none", body: Reserving, gives: Entries, fails: [404, 409] },
    async ({ body: { ids, ...signature } }) => ({ entries: await catalog.reserveAll(ids, signature) }),
  );
  api.add(
    "GET /api/review/round",
    { summary: "A reserved set, with its order, points and time", query: Named, gives: Round, fails: [404] },
    ({ query }) => showRound(catalog, query.name),
  );
  api.add(
    "POST /api/review/round",
    {
      summary: "Change a round, and its contest with it",
      query: Named,
      body: Changes,
      gives: Round,
      fails: [404, 409],
    },
    ({ query, body }) => editRound(catalog, query.name, body),
  );
}
