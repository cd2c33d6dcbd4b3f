import { setImmediate } from "node:timers/promises";
import { z } from "@hono/zod-openapi";
import { formatWeeks } from "../../catalog/calendar/week-text.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { STATUSES, UnknownEntry } from "../../catalog/entry.ts";
import { Day, Decided, Dossier, Entry } from "../../catalog/shapes.ts";
import { dayAfter, readDay } from "../../core/days.ts";
import { MAX_NAME } from "../../core/limits.ts";
import { type Api, Page } from "../api.ts";
import { By } from "../tasks/shapes.ts";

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

export const Stars = z.string().optional().describe("A number from 1 to 5, a range such as 2-4, `fair` or `unfair`");
export const Techniques = z.object({
  uses: z.string().optional().describe("Techniques that solving each puzzle must take, separated by commas"),
  avoids: z.string().optional().describe("Techniques that it must not take"),
});
const List = Page.extend({
  ...Techniques.shape,
  status: z.enum(STATUSES).optional(),
  stars: Stars,
  keys: z.string().optional().describe("The fewest keys"),
  book: z.string().optional().describe("The name that they are reserved under"),
});
const Days = z.object({ from: z.string().default("today"), days: z.coerce.number().int().min(1).max(366).default(28) });
const Step = z.strictObject({
  by: By,
  why: z.string().max(MAX_REASON).optional().describe("Needed to reject or retract"),
  expect: z
    .union([z.int(), z.enum(STATUSES)])
    .optional()
    .describe("Refuse the step unless the puzzle has this revision or status"),
  duplicate: z.boolean().optional().describe("accept: allow a turned or recoloured copy"),
  date: Day.optional().describe("schedule: the day. Default: the family's first free one"),
  replace: z.boolean().optional().describe("schedule: take the day from its holder"),
  holder: z.string().optional().describe("schedule: replace only the puzzle with this id"),
  backdate: z.boolean().optional().describe("schedule: allow a past day"),
  book: z.string().max(MAX_NAME).optional().describe("reserve: what for"),
});
export const Entries = z.object({ entries: z.array(Entry) });
const Queue = z.object({ entries: z.array(Dossier) });
const Calendar = Entries.extend({ from: Day });
const Week = z.object({ text: z.string().describe("In YAML, as the task `week` takes it") });
const Zone = z.strictObject({ timeZone: z.string().describe("An IANA name, such as Europe/Berlin") });

function skipUnknown(error: unknown): never[] {
  if (error instanceof UnknownEntry) return [];
  throw error;
}

export function addReviewRoutes(api: Api, catalog: Catalog): void {
  api.add(
    "GET /api/review/queue",
    { summary: "What waits for a decision, the oldest first", query: Page, gives: Queue, fails: [404] },
    async ({ query }) => {
      const entries: Dossier[] = [];
      for (const { id } of await catalog.list({ ...query, status: ["submitted", "verified"], private: "too" })) {
        // Other requests get their turn between entries, and one of them may be a withdrawal.
        await setImmediate();
        entries.push(...(await catalog.show(id).then((dossier) => [dossier], skipUnknown)));
      }
      return { entries };
    },
  );
  api.add(
    "GET /api/review/puzzles",
    { summary: "A page of the catalog", query: List, gives: Entries, fails: [404] },
    async ({ query }) => ({ entries: await catalog.list({ ...query, private: "too" }) }),
  );
  api.add(
    "GET /api/review/puzzles/:id",
    { summary: "A puzzle with its checks, duplicates and history", gives: Dossier },
    ({ params }) => catalog.show(params.id),
  );
  for (const [step, summary] of STEPS)
    api.add(`POST /api/review/puzzles/:id/${step}`, { summary, body: Step, gives: Decided, fails: [409] }, (asked) =>
      catalog[step](asked.params.id, asked.body),
    );
  api.add(
    "GET /api/review/calendar",
    { summary: "What is published on some days, or waits for them", query: Days, gives: Calendar },
    async ({ query }) => {
      const from = readDay("from", query.from, catalog.today);
      return { from, entries: await catalog.calendar(from, dayAfter(from, query.days - 1)) };
    },
  );
  const showWeek = async (): Promise<{ text: string }> => ({ text: formatWeeks(await catalog.week()) });
  api.add("GET /api/review/week", { summary: "The week by which the calendar is filled", gives: Week }, showWeek);
  api.add("DELETE /api/review/week", { summary: "Go back to the built-in week", gives: Week }, () =>
    catalog.resetWeek().then(showWeek),
  );
  api.add(
    "POST /api/review/time-zone",
    { summary: "Begin each day at midnight in this zone. A public day stays public", body: Zone, gives: Zone },
    ({ body }) => catalog.setTimeZone(body.timeZone).then(() => ({ timeZone: catalog.timeZone })),
  );
}
