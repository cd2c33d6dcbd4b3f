import { refuseImpossible } from "../../../core/contract/advice.ts";
import { type Candidate, type PuzzleGenerator, STEPS_AN_EFFORT } from "../../../core/contract/generator.ts";
import { LEVELS, type Level } from "../../../core/contract/grade.ts";
import type { Budget } from "../../../core/search/budget.ts";
import type { Random } from "../../../core/search/random.ts";
import { nearestBrick } from "../grade/brick.ts";
import { LEVEL_BY_STARS } from "../grade/difficulty.ts";
import { gradeProper } from "../grade/grade.ts";
import { listStarsFor } from "../grade/techniques.ts";
import { formatRows, makeShape } from "../grid.ts";
import { makePuzzle } from "../rules.ts";
import { Search } from "../solve/search.ts";
import type { MarupekePuzzle } from "../types.ts";
import { chooseClues, type Design, makePosition } from "./clues.ts";
import { isDrawing } from "./clutter.ts";
import { findMiss } from "./costs.ts";
import { parseDraft } from "./draft.ts";
import { makeAnswer } from "./first-fill.ts";
import { dropSpareClues, meetRequest, pursueAim } from "./improve.ts";
import { findObstacle, listRelaxations } from "./obstacles.ts";
import { listOrbits } from "./orbits.ts";
import { OPTIONS, type Request, readRequest } from "./request.ts";
import type { Workbench } from "./workbench.ts";

/** A design with too many clues is annealed for this many steps, times the square of its number of cells. */
const RESCUE_STEPS = 60;
/** The same for a design that misses its stars, keys, minutes or techniques, and a cap on the product. */
const GOAL_STEPS = 1000;
const MAX_GOAL_STEPS = STEPS_AN_EFFORT / 2;
/** The same for each round on a draft that binds the clues. */
const ROUND_STEPS = 150;
/** The steps for clearing blocks away from a drawing. */
const POLISH_STEPS_A_CELL = 9000;
/** The usual greatest share of blocks in published puzzles. */
const MAX_BLOCKS = 0.24;

/**
 * A draft that binds the clues may have no completion within the usual bounds. So each round allows a larger share of
 * blocks, and the last two give up the defaults for the level, the keys and the share of clues.
 */
const ROUNDS: readonly { readonly blocks: number; readonly level?: Level }[] = [
  { blocks: 0.2 },
  { blocks: 0.24 },
  { blocks: 0.28 },
  { blocks: 0.34, level: "hard" },
  { blocks: 1, level: "expert" },
];

/** The highest level that the clues may need: the one asked for, or the nearest to `usual` that the techniques allow. */
function chooseLevel(request: Request, usual: Level): Level {
  if (request.level) return request.level;
  const levels = listStarsFor(request)
    .filter((stars) => stars === (request.goal?.stars ?? stars))
    .map((stars) => LEVEL_BY_STARS[stars]);
  return levels.findLast((level) => LEVELS.indexOf(level) <= LEVELS.indexOf(usual)) ?? levels[0];
}

/** The workbench for one candidate, which draws one of the plans. */
export function prepare(asked: Request, random: Random, budget: Budget): Workbench {
  const request: Request = asked.plans ? { ...asked, ...random.pick(asked.plans) } : asked;
  const shape = makeShape(request.width, request.height);
  const draft = parseDraft(shape, request.draft?.rows, request.add);
  return {
    request,
    shape,
    draft,
    orbits: listOrbits(shape, request.symmetry),
    level: chooseLevel(request, request.solution ? "expert" : request.effort > 0 ? "hard" : "medium"),
    maxBlocks: Math.floor(MAX_BLOCKS * shape.places.length),
    search: draft.addsBlocks ? undefined : new Search(shape, draft.stated, budget),
    random,
    budget,
  };
}

/** Anneals a design that misses the request, and then spends any effort on it. */
function finish(bench: Workbench, first: Design): Design & { readonly miss?: string } {
  const { request, shape, draft, level, budget } = bench;
  const [miss, squared, effort] = [findMiss(bench, first), shape.places.length ** 2, request.effort * STEPS_AN_EFFORT];
  const trim = (design: Design): Design =>
    request.draft || (request.aim === "clues" && level !== "expert") ? dropSpareClues(bench, design) : design;
  const polish = isDrawing(bench) ? Math.min(POLISH_STEPS_A_CELL * shape.places.length, MAX_GOAL_STEPS) : 0;
  if (!miss && effort + polish === 0) return request.draft && level === "expert" ? trim(first) : first;
  // Where clues are free, a new board is the quicker way to another level.
  if (!draft.bindsClues && (miss === "solved" || (miss === "level" && effort === 0))) return { ...first, miss };
  const hasGoal = request.goal || request.uses.length + request.avoids.length > 0;
  const steps = draft.bindsClues
    ? Math.min(ROUND_STEPS * squared, 2 * STEPS_AN_EFFORT)
    : RESCUE_STEPS * squared + (hasGoal ? Math.min(GOAL_STEPS * squared, MAX_GOAL_STEPS) : 0);
  const end = budget.spent + effort;
  const { state: met, cost } = meetRequest(bench, first, effort || steps);
  if (cost > 0) return { ...met, miss: findMiss(bench, met) };
  const left = Math.max(polish, end - budget.spent);
  return trim(left > 0 ? pursueAim(bench, met, left) : met);
}

function prepareRound(bench: Workbench, asked: Request, { blocks, level }: (typeof ROUNDS)[number]): Workbench {
  const maxBlocks = Math.floor(blocks * bench.shape.places.length);
  if (!level) return { ...bench, maxBlocks };
  const request = asked.isFilledUsual ? { ...asked, maxFilled: 1 } : asked;
  return { ...bench, maxBlocks, request, level: chooseLevel(asked, asked.solution ? "expert" : level) };
}

/** Fills a grid around the draft, adds clues, anneals if the request needs it, and grades the result. */
function candidate(asked: Request, random: Random, budget: Budget): Candidate<MarupekePuzzle> {
  const usual = prepare(asked, random, budget);
  const { request, shape, draft } = usual;
  budget.spend(4 * shape.places.length);
  let [answer, dropped] = [makeAnswer(usual), "blocks"];
  if (!answer) return { dropped };
  if (!draft.bindsClues && nearestBrick(shape, answer).share > request.maxBrick) return { dropped: "brick" };
  for (const bench of draft.bindsClues ? ROUNDS.map((round) => prepareRound(usual, asked, round)) : [usual]) {
    const design = finish(bench, chooseClues(bench, answer));
    if (design.miss) {
      [answer, dropped] = [design.answer, design.miss];
      continue;
    }
    const [rows, solution] = [formatRows(shape, makePosition(bench, design)), formatRows(shape, design.answer)];
    return { puzzle: { ...makePuzzle(rows), solution, grade: gradeProper(rows, solution, budget) } };
  }
  return { dropped };
}

const searching: PuzzleGenerator<MarupekePuzzle, Request, typeof OPTIONS> = {
  options: OPTIONS,
  examples: [
    "--stars 3",
    "--level medium --size 8 --keys 2",
    "--minutes 20-30 --count 10",
    "--size 12x8 --symmetry half-turn --count 20 --json",
    "--figure heart --stars 2",
    "--spell 27 --uses triangle",
    "--draft idea.txt --add blocks",
    "--effort --seed 7",
  ],
  stages: {
    blocks: { fault: "had too few blocks to be filled", mend: "raise ‹blocks›" },
    brick: { fault: "had an answer too near the brick pattern", mend: "raise ‹maxBrick›, or use more blocks" },
    unsolved: { fault: "could not be solved from the clues allowed", mend: "let it ‹add› more, or free some cells" },
    solved: { fault: "left nothing to deduce", mend: "use fewer blocks or a larger ‹size›" },
    filled: { fault: "needed too many clues", mend: "raise ‹maxFilled› or ‹level›, or add ‹effort›" },
    level: { fault: "were too easy", mend: "ask for a lower ‹level›, a larger ‹size› or fewer blocks" },
    stars: { fault: "had other stars", mend: "ask for other ‹stars›, or leave ‹size› out" },
    techniques: { fault: "took other techniques", mend: "name fewer in ‹uses› and ‹avoids›" },
    keys: { fault: "had too few keys", mend: "ask for fewer ‹keys› or a larger ‹size›" },
    minutes: { fault: "took too long or too short a time", mend: "widen ‹minutes›, or leave ‹size› out" },
  },
  patience: 10 * STEPS_AN_EFFORT,
  request: readRequest,
  relaxations: listRelaxations,
  draftOf: ({ draft }) => draft,
  candidate,
};

export const generator: typeof searching = refuseImpossible(searching, findObstacle);
