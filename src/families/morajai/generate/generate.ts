import { refuseImpossible } from "../../../core/contract/advice.ts";
import type { Candidate, PuzzleGenerator } from "../../../core/contract/generator.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { climb } from "./climb.ts";
import { hasFewCompletions, pickCompletion } from "./completions.ts";
import { findConflict } from "./conflicts.ts";
import { makeDraftSpace } from "./moves.ts";
import { listRelaxations } from "./relaxations.ts";
import { applyLimits, OPTIONS, type Request, readRequest } from "./request.ts";

/** One candidate in this many passes over what a draft's request only prefers, so that a batch can have any completion. */
const IMPARTIAL_ODDS = 16;
/** A draft may leave only boxes with many states, so some of its climbs search much more widely than others. */
const BREADTHS = [1, 1, 1, 1, 1, 1, 1, 4, 4, 16];

function makeCandidate(request: Request, random: Random, budget: Budget): Candidate<MoraJaiPuzzle> {
  const isImpartial = random.below(IMPARTIAL_ODDS) === 0;
  if (hasFewCompletions(request)) return pickCompletion(request, isImpartial, random, budget);
  const { depths, maxRepeats } = isImpartial ? applyLimits(request) : request;
  return climb(
    { ...request, depths: [depths[0], request.depths[1]], maxRepeats },
    makeDraftSpace(request, request.draft ? random.pick(BREADTHS) : 1),
    random,
    budget,
  );
}

const searching: PuzzleGenerator<MoraJaiPuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--stars 3",
    "--minutes 20-30 --count 10",
    "--level hard",
    "--depth 12 --goals same --count 5",
    "--colors gray,white,blue,orange --depth 8-15",
    "--draft 'O?B/???/K?Y:Y.OK' --depth 12",
    "--stars 3 --uses mimic,finale --avoids pink",
  ],
  stages: {
    colors: { fault: "had no room for that many colours", mend: "lower ‹colors›, or give goals of different colours" },
    depth: { fault: "were too shallow", mend: "lower ‹depth›, allow more colours or goals, or use `mine`" },
    repeats: { fault: "were too repetitive", mend: "raise ‹maxRepeats›" },
    level: { fault: "had another level", mend: "change ‹level› or ‹depth›" },
    stars: { fault: "had other stars", mend: "change ‹stars›" },
    minutes: { fault: "took too short or too long a time", mend: "widen ‹minutes›" },
    techniques: { fault: "had other techniques", mend: "name fewer in ‹uses› and ‹avoids›" },
    exhausted: { fault: "tried every box that could fit", mend: "ask for less", isFinal: true },
  },
  patience: 30_000_000,
  request: readRequest,
  relaxations: listRelaxations,
  draftOf: ({ draft }) => draft,
  candidate: makeCandidate,
};

export const generator: typeof searching = refuseImpossible(searching, (request) => findConflict(request)?.fault);
