import { z } from "zod";
import { Puzzle, Time } from "../shapes.ts";

const Now = Time.describe("The server's time, by which all clocks run");

export const Contest = z
  .object({
    name: z.string(),
    title: z.string(),
    opens: Time,
    closes: Time,
    minutes: z.number().describe("How long each entrant has"),
    count: z.int().describe("How many puzzles it has"),
    state: z.enum(["upcoming", "open", "closed"]),
    now: Now,
    puzzles: z.array(Puzzle).readonly().optional().describe("Given only once it has closed"),
  })
  .meta({ id: "Contest" });
/** What anyone may know of a contest. */
export type Contest = Readonly<z.infer<typeof Contest>>;

export const ContestEntry = z
  .object({
    token: z.string().describe("The entrant's secret, for `Authorization: Bearer`"),
    name: z.string(),
    endsAt: Time,
    now: Now,
    puzzles: z.array(Puzzle).readonly().describe("The rules alone"),
    worth: z.array(z.int()).readonly().describe("The most points that each puzzle gives"),
    earned: z.array(z.int()).readonly().describe("The points that each puzzle has given, before any cost"),
    solved: z.array(z.int()).readonly().describe("The indexes of the solved puzzles"),
    points: z.int(),
  })
  .meta({ id: "ContestEntry" });
/** What an entrant is told. */
export type ContestEntry = Readonly<z.infer<typeof ContestEntry>>;

export const Standing = z.object({
  rank: z.int(),
  name: z.string(),
  solved: z.int(),
  points: z.int(),
  seconds: z.number().describe("From the entrant's own start to their last answer that scored"),
});
export type Standing = Readonly<z.infer<typeof Standing>>;
