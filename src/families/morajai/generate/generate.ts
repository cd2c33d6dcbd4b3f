import { findWorkingChange } from "../../../core/contract/advice.ts";
import { type Candidate, type PuzzleGenerator, UnmetRequest } from "../../../core/contract/generator.ts";
import type { Settings } from "../../../core/contract/options.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { Random } from "../../../core/search/random.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { climbToDepth } from "./climb-depth.ts";
import { climbToDifficulty } from "./climb-difficulty.ts";
import { type Conflict, findConflict } from "./conflicts.ts";
import { proposeEasier } from "./easier.ts";
import { isAimed, OPTIONS, type Request, readRequest } from "./request.ts";

function candidate(request: Request, random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  return (isAimed(request) ? climbToDifficulty : climbToDepth)(request, random, budget);
}

/** Tries the changes that might mend a conflict, and describes the first that makes a puzzle. */
function findMend({ changes }: Conflict, settings: Settings): string | undefined {
  const trial: typeof generator = {
    ...generator,
    request: readRequest,
    easier: () => changes,
    candidate(request, random, budget) {
      const conflict = findConflict(request);
      if (conflict) throw new UnmetRequest(conflict.fault);
      return candidate(request, random, budget);
    },
  };
  return findWorkingChange(trial, settings, (k) => new Random(k));
}

function request(settings: Settings): Request {
  const read = readRequest(settings);
  const conflict = findConflict(read);
  if (!conflict) return read;
  const mend = findMend(conflict, settings);
  throw new UnmetRequest(`${conflict.fault}.${mend ? ` It works ${mend}.` : ""}`);
}

export const generator: PuzzleGenerator<MoraJaiPuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--stars 3",
    "--minutes 20-30 --count 10",
    "--level hard",
    "--depth 12 --goals same --count 5",
    "--colors gray,white,blue,orange --depth 8-15",
  ],
  stages: {
    colors: { fault: "had no room for that many colours", mend: "lower ‹colors›, or give goals of different colours" },
    depth: { fault: "were too shallow", mend: "lower ‹depth›, allow more colours or goals, or use `mine`" },
    repeats: { fault: "were too repetitive", mend: "raise ‹maxRepeats›" },
    level: { fault: "had another level", mend: "change ‹level› or ‹depth›" },
    stars: { fault: "had other stars", mend: "change ‹stars›" },
    minutes: { fault: "took too short or too long a time", mend: "widen ‹minutes›" },
  },
  patience: 30_000_000,
  request,
  easier: proposeEasier,
  candidate,
};
