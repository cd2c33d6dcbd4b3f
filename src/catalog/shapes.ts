import { z } from "zod";
import { LEVELS } from "../core/contract/grade.ts";
import { type Puzzle as AnyPuzzle, FORMAT } from "../core/contract/puzzle.ts";
import { STATUSES } from "./entry.ts";

// What the catalog gives out. Each shape is stated once, and gives both its type and its OpenAPI description.

const puzzleFields: z.ZodType = z
  .looseObject({
    format: z.literal(FORMAT).optional(),
    family: z.string(),
    name: z.string().optional(),
    author: z.string().optional(),
  })
  .meta({ id: "Puzzle", description: "Puzzle JSON. Each family adds its own fields" });

/** It describes a puzzle and does not check one: `puzzleFromJson` does that. */
export const Puzzle = puzzleFields as z.ZodType<AnyPuzzle>;
export const Day = z.string().meta({ example: "2026-12-25" });
export const Time = z.string().meta({ example: "2026-12-25T09:00:00.000Z" });
const Texts = z.array(z.string()).readonly();
const Status = z.enum(STATUSES);

/** A puzzle has these once it is verified. */
const Figures = z.object({
  stars: z
    .int()
    .nullable()
    .optional()
    .describe(
      "From 1 to 5, or null if it is not fair. Missing from an entry of version 0.2 until the catalog is upgraded",
    ),
  keys: z.int().optional().describe("The fewest breakthroughs that it takes, in the families that have keys"),
  keysExact: z.boolean().optional().describe("False if `keys` is only a lower bound"),
  level: z.enum(LEVELS),
  mode: z.string(),
  minutes: z.number().describe("The time to solve: by the model, or by this catalog's fit if its family has one"),
});

export const Entry = z
  .object({
    id: z.string(),
    family: z.string(),
    status: Status,
    revision: z.int().optional().describe("How many decisions its history has, which names its last change"),
    private: z.boolean().describe("It is a private submission that is not yet accepted"),
    day: Day.optional().describe("The day that it is published on, or that it was made for"),
    book: z.string().optional().describe("What it is reserved for"),
    ...Figures.partial().shape,
    modelMinutes: z.number().optional().describe("The model's minutes, where a fit has changed them"),
    problems: Texts.optional().describe("Why it is not verified"),
    damaged: z
      .literal(true)
      .optional()
      .describe("What is stored is unreadable or fails its hash, so `puzzle` may be wrong"),
    puzzle: Puzzle,
  })
  .meta({ id: "Entry" });
/** A puzzle in the catalog. */
export type Entry = Readonly<z.infer<typeof Entry>>;

export const Decided = Entry.extend({
  note: z.string().optional().describe("What the step did to the calendar"),
  warning: z.string().optional().describe("Set if the step put a puzzle that is not fair on the calendar"),
});
/** An entry after a step. */
export type Decided = Readonly<z.infer<typeof Decided>>;

export const Decision = z.object({
  status: Status.describe("The status that it led to"),
  who: z.string(),
  at: Time,
  why: z.string(),
});
export type Decision = Readonly<z.infer<typeof Decision>>;

const Check = z.object({ name: z.string(), figure: z.number(), text: z.string(), warning: z.boolean() });
const NamedPuzzle = z.object({ id: z.undefined().optional().meta({ type: "null" }), puzzle: Puzzle });
/** A duplicate, which is an isomorphic puzzle: another entry, or one that is known by name. */
export type Twin = Entry | Readonly<z.infer<typeof NamedPuzzle>>;

export const Dossier = Entry.extend({
  checks: z.array(Check).readonly(),
  twins: z
    .array(z.union([Entry, NamedPuzzle]))
    .readonly()
    .describe("The copies that came before it, or were accepted while it was not"),
  history: z.array(Decision).readonly(),
}).meta({ id: "Dossier" });
/** All that a reviewer sees of an entry. */
export type Dossier = Readonly<z.infer<typeof Dossier>>;

export const PublicPuzzle = z
  .object({ id: z.string(), date: Day, family: z.string(), ...Figures.shape, puzzle: Puzzle })
  .meta({ id: "PublicPuzzle" });
/** What anyone may know of a published puzzle: not its solution, nor its seed, from which later ones might follow. */
export type PublicPuzzle = Readonly<z.infer<typeof PublicPuzzle>>;

export const SubmissionStatus = z.object({
  id: z.string(),
  status: Status.exclude(["reserved"]),
  date: Day.optional(),
  problems: Texts.optional().describe("What the second implementation found wrong"),
  duplicates: Texts.describe("The ids of public puzzles, and the names of known ones, that it is a copy of"),
  canWithdraw: z.boolean().describe("False while it has a day or a book, and once it has been public"),
});
/** All that a submitter is told. A reviewer's reason is left out, since it may speak of someone else's puzzle. */
export type SubmissionStatus = Readonly<z.infer<typeof SubmissionStatus>>;

const Scored = Entry.extend({ points: z.int() });

export const CompetitionSet = z.object({
  entries: z.array(Scored).readonly().describe("By stars, and then by time"),
  minutes: z.number(),
  lacks: Texts.describe("What the catalog could not supply, a sentence each"),
});
export type CompetitionSet = Readonly<z.infer<typeof CompetitionSet>>;

export const Round = z
  .object({
    name: z.string(),
    minutes: z.number().describe("The time allowed on a screen"),
    paperMinutes: z.number().describe("The time allowed with a pencil"),
    entries: z.array(Scored).readonly().describe("In the order of the papers and the contest"),
    extras: z.array(Scored).readonly().describe("What is reserved under the name, and is not in its contest"),
    contest: z
      .object({ title: z.string(), isFixed: z.boolean().describe("It has an entrant or has closed") })
      .optional(),
    warnings: Texts,
  })
  .meta({ id: "Round" });
/** A reserved set, with its order, points and time. If it has a contest, they are the contest's. */
export type Round = Readonly<z.infer<typeof Round>>;

export const Reservation = z.object({ book: z.string(), count: z.int(), minutes: z.number() });
/** How many puzzles are reserved under a name, and the time of that set. */
export type Reservation = Readonly<z.infer<typeof Reservation>>;
