import { refuseImpossible } from "../../../core/contract/advice.ts";
import type { PuzzleGenerator } from "../../../core/contract/generator.ts";
import type { MoraJaiPuzzle } from "../types.ts";
import { climb } from "./climb.ts";
import { findConflict } from "./conflicts.ts";
import { listRelaxations } from "./relaxations.ts";
import { OPTIONS, type Request, readRequest } from "./request.ts";

const searching: PuzzleGenerator<MoraJaiPuzzle, Request, typeof OPTIONS> = {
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
  request: readRequest,
  relaxations: listRelaxations,
  candidate: climb,
};

export const generator: typeof searching = refuseImpossible(searching, (request) => findConflict(request)?.fault);
