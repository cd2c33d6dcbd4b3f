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
    freeze: z.number().describe("How many of each entrant's last minutes the standings leave out until it is over"),
    hideStandings: z.boolean().describe("It has no public standings until it is over"),
    state: z
      .enum(["upcoming", "open", "overtime", "closed"])
      .describe("In overtime nobody can enter, and an entrant with extra time is still playing"),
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

export const PublicStandings = z.object({
  standings: z.array(Standing),
  withheld: z.enum(["frozen", "hidden"]).optional().describe("Set while the table is not the whole truth"),
});
export type PublicStandings = Readonly<z.infer<typeof PublicStandings>>;

export const EntrantStanding = Standing.extend({
  endsAt: Time.describe("When the entrant's clock stops"),
  extra: z.number().describe("The minutes of extra time that the entrant was given"),
});
/** A row of the standings as the editor sees it. */
export type EntrantStanding = Readonly<z.infer<typeof EntrantStanding>>;

export const PuzzleResult = z.object({
  index: z.int().describe("The puzzle's place in the contest, from 0"),
  family: z.string(),
  worth: z.int(),
  solved: z.int().describe("How many entrants solved it"),
  fastest: z.number().optional().describe("In seconds, from a solver's previous right answer, or their start"),
  median: z.number().optional().describe("In seconds, measured in the same way"),
  puzzle: Puzzle.optional().describe("Missing if it is retracted or damaged"),
});
export type PuzzleResult = Readonly<z.infer<typeof PuzzleResult>>;

export const Results = z.object({ entrants: z.int(), results: z.array(PuzzleResult) });
/** How many entrants solved each puzzle of a contest, and how fast. */
export type Results = Readonly<z.infer<typeof Results>>;
