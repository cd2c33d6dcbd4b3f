import { z } from "@hono/zod-openapi";
import { STATUSES } from "../catalog/entry.ts";
import { LEVELS } from "../core/contract/grade.ts";
import { FORMAT } from "../core/contract/puzzle.ts";
import { MAX_NAME } from "../core/limits.ts";
import { families } from "../registry.ts";

const MAX_REASON = 2000;

export const FamilyName = z.enum(families.map(({ name }) => name));
export const Limit = z.coerce.number().int().min(1).max(200).default(50);
const Day = z.string().openapi({ example: "2026-12-25" });
const Texts = z.array(z.string());

export const Failure = z.object({ error: z.string().describe("The cause") }).openapi("Failure");

export const Puzzle = z
  .looseObject({
    format: z.literal(FORMAT).optional(),
    family: FamilyName,
    name: z.string().optional(),
    author: z.string().optional(),
  })
  .describe("Puzzle JSON. Each family adds its own fields")
  .openapi("Puzzle");

export const Stars = z.string().optional().describe("A number from 1 to 5, a range such as 2-4, `fair` or `unfair`");

const figures = {
  stars: z
    .number()
    .int()
    .nullable()
    .optional()
    .describe("From 1 to 5, or null if it is not fair. Missing from an old entry that was too slow to grade again"),
  keys: z.number().int().optional().describe("The fewest breakthroughs that it takes, in the families that have keys"),
  keysExact: z.boolean().optional().describe("False if `keys` is only a lower bound"),
  level: z.enum(LEVELS),
  mode: z.string(),
  minutes: z.number().describe("A model of the time to solve"),
};

export const PublicPuzzle = z
  .object({ id: z.string(), date: Day, family: FamilyName, ...figures, puzzle: Puzzle })
  .openapi("PublicPuzzle");

export const Site = z.object({
  title: z.string(),
  address: z.string().optional(),
  days: z.array(Day),
  takesSubmissions: z.boolean(),
});

export const Submission = z.object({
  puzzle: z.union([Puzzle, z.string().describe("The puzzle in any notation")]),
  author: z.string().max(MAX_NAME).optional(),
  consent: z.literal(true).optional().describe("Submitting gives consent to publication. False is refused"),
});

export const SubmissionStatus = z.object({
  id: z.string(),
  status: z.enum(STATUSES).exclude(["reserved"]),
  date: Day.optional(),
  problems: Texts.optional(),
  duplicates: Texts.describe("Public puzzles that it is isomorphic to"),
});

export const Entry = z
  .object({ id: z.string(), family: FamilyName, status: z.enum(STATUSES), private: z.boolean(), puzzle: Puzzle })
  .extend(z.object({ day: Day, book: z.string(), ...figures, problems: Texts }).partial().shape)
  .openapi("Entry");

export const Decided = Entry.extend({
  warning: z.string().optional().describe("Set if the step put a puzzle that is not fair on the calendar"),
});

export const Dossier = Entry.extend({
  checks: z.array(z.object({ name: z.string(), figure: z.number(), text: z.string(), warning: z.boolean() })),
  twins: z.array(z.union([Entry, z.object({ puzzle: Puzzle })])),
  history: z.array(z.object({ status: z.enum(STATUSES), who: z.string(), at: z.string(), why: z.string() })),
}).openapi("Dossier");

export const Step = z.strictObject({
  by: z.string().trim().min(1).max(MAX_NAME).default("a reviewer"),
  why: z.string().max(MAX_REASON).optional().describe("Needed to reject or retract"),
  duplicate: z.boolean().optional().describe("accept: allow an isomorphic copy"),
  date: Day.optional().describe("schedule: the day. Default: the family's first free one"),
  replace: z.boolean().optional().describe("schedule: take the day from its holder"),
  backdate: z.boolean().optional().describe("schedule: allow a past day"),
  book: z.string().max(MAX_NAME).optional().describe("reserve: what for"),
});

const FAILURES: Readonly<Record<number, string>> = {
  400: "The request is malformed",
  401: "The token is missing or wrong",
  404: "There is no such thing",
  409: "The puzzle's status forbids it",
  413: "The request is past a limit of size",
  429: "Too many requests. Retry-After says how long to wait",
};

export function json(
  schema: z.ZodType,
  description: string,
): { description: string; content: { "application/json": { schema: z.ZodType } } } {
  return { description, content: { "application/json": { schema } } };
}

export function failures(...statuses: readonly number[]): Record<number, ReturnType<typeof json>> {
  return Object.fromEntries(statuses.map((status) => [status, json(Failure, FAILURES[status])]));
}
