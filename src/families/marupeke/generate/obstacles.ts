import { describeMinutes, describeStars, distanceFromRange } from "../../../core/contract/difficulty.ts";
import { LEVELS } from "../../../core/contract/grade.ts";
import { countUnmetWishes } from "../../../core/contract/techniques.ts";
import { setCell } from "../../../core/grid/rows.ts";
import { Budget, withinBudget } from "../../../core/search/budget.ts";
import { listed, nameCell } from "../../../core/words.ts";
import { whyUnsolvable } from "../explain/explain.ts";
import { nearestBrick } from "../grade/brick.ts";
import { LEVEL_BY_STARS } from "../grade/difficulty.ts";
import { gradeProper } from "../grade/grade.ts";
import { listStarsFor, techniques } from "../grade/techniques.ts";
import { formatRows, type Grid, makeGrid, makeShape, parseGrid } from "../grid.ts";
import { MAX_SIDE, makePuzzle } from "../rules.ts";
import { Search } from "../solve/search.ts";
import type { Rows } from "../types.ts";
import { addsBlocks, addsClues, loosen, parseDraft } from "./draft.ts";
import { type Change, MAX_BRICK, MAX_FILLED, MAX_PROOF_STEPS, type Request } from "./request.ts";

/** Annealing makes a puzzle at most about this many times shorter than usual, or longer. */
const MAX_SHORTENING = 2.5;
const MAX_LENGTHENING = 8;
/** A draft's answers are listed up to this many, to prove that none will do. */
const MAX_ANSWERS = 300;

function findContradiction(request: Request): string | undefined {
  const { level, uses, avoids, goal: { stars, keys } = {} } = request;
  if (stars && level && LEVEL_BY_STARS[stars] !== level)
    return `a puzzle of ${describeStars(stars)} is ${LEVEL_BY_STARS[stars]}, and ‹level› asks for ${level}`;
  if (keys && (stars === 1 || level === "easy"))
    return `pairs and gaps finish ${stars ? "a puzzle of 1 star" : "an easy puzzle"}, so it has no keys`;
  const fits = (some: number): boolean =>
    some === (stars ?? some) && LEVEL_BY_STARS[some] === (level ?? LEVEL_BY_STARS[some]) && (some > 1 || !keys);
  if (listStarsFor(request).some(fits)) return undefined;
  const wishes = [uses.length > 0 && `uses ${listed(uses)}`, avoids.length > 0 && `avoids ${listed(avoids)}`];
  const kind = stars ? `puzzle of ${describeStars(stars)}` : level ? `${level} puzzle` : "fair puzzle with keys";
  return `no ${kind} ${wishes.filter(Boolean).join(" and ")}`;
}

/** False if a proper puzzle is sure to miss the level, the goal or the techniques of a request. */
function mayMeet(request: Request, rows: Rows, solution: Rows, budget: Budget): boolean {
  const grade = gradeProper(rows, solution, budget);
  const { level = grade.level, goal: { stars = grade.stars, keys = 0, minutes } = {} } = request;
  return (
    grade.level === level &&
    grade.stars === stars &&
    (grade.keys >= keys || !grade.keysExact) &&
    (!minutes || distanceFromRange(grade.minutes, minutes) === 0) &&
    countUnmetWishes(request, techniques.find({ ...makePuzzle(rows), solution }, budget)) === 0
  );
}

/** A proof that a draft has no completion: its cells clash, or its blocks are fixed and leave only answers that fail. */
function findDraftObstacle(request: Request, budget: Budget): string | undefined {
  const { draft, add, width, height, maxBrick } = request;
  const shape = makeShape(width, height);
  const rows = loosen(draft?.rows ?? new Array(height).fill(".".repeat(width)), add);
  const [search, answers] = [new Search(shape, parseGrid(rows), budget), [] as Grid[]];
  for (const _ of search.fillings()) if (answers.push(search.filling) > MAX_ANSWERS || addsBlocks(add)) break;
  if (answers.length === 0) return `the draft has no solution: ${whyUnsolvable(makePuzzle(rows), budget)}`;
  if (draft && !/[.!]/.test(draft.rows.join(""))) return "the draft has no empty cell, so it leaves nothing to deduce";
  if (addsBlocks(add)) return undefined;
  const { clues, stated } = parseDraft(shape, draft?.rows, add);
  const isAmbiguous = "the draft has more than one solution, and ‹add› nothing bars a clue that would choose one";
  if (add === "nothing" && answers.length > 1 && !draft?.rows.join("").includes("*")) return isAmbiguous;
  if (answers.length > MAX_ANSWERS) return undefined;
  const unlike = answers.filter((answer) => nearestBrick(shape, answer).share <= maxBrick);
  if (unlike.length === 0)
    return `with no blocks added, every answer is nearer to the brick pattern than ‹maxBrick› ${maxBrick} allows`;
  const hasRival = (answer: Grid): boolean =>
    answers.some((other) => other !== answer && clues.every((place) => other[place] === answer[place]));
  if (add !== "nothing") return undefined;
  const proper = unlike.filter((answer) => !hasRival(answer));
  if (proper.length === 0) return isAmbiguous;
  const isWanted = (answer: Grid): boolean => {
    const position = makeGrid(shape, (place) => (clues.includes(place) ? answer[place] : stated[place]));
    return mayMeet(request, formatRows(shape, position), formatRows(shape, answer), budget);
  };
  return proper.some(isWanted)
    ? undefined
    : "with ‹add› nothing, no proper puzzle that the draft allows has the grade and the techniques asked for";
}

function findTimeObstacle({ goal, plans = [], blocks, draft, add }: Request): string | undefined {
  const range = goal?.minutes;
  if (!range || blocks !== undefined || draft || add !== "both") return undefined;
  const reach = [range[0] / MAX_LENGTHENING, range[1] * MAX_SHORTENING] as const;
  if (plans.some(({ minutes }) => distanceFromRange(minutes, reach) === 0)) return undefined;
  return `the nearest such puzzle takes ${describeMinutes(plans[0].minutes)}, which is too far from ‹minutes›`;
}

/** Why no number of attempts could meet a request. */
export function findObstacle(request: Request): string | undefined {
  const {
    width,
    height,
    level = "easy",
    goal: { stars = 1, keys = 0 } = {},
    maxFilled,
    maxBrick,
    draft,
    add,
  } = request;
  const board = `a ${width}x${height} board`;
  if (Math.max(width, height) < 3) return `no three cells of ${board} lie in a line, so nothing on it can be deduced`;
  // With fewer than three rows, each row is a line by itself, and pairs and gaps do all that can be done.
  if (Math.min(width, height) < 3 && (level !== "easy" || stars > 1 || keys > 0 || request.uses.length > 0))
    return `every proper puzzle on ${board} is easy`;
  const hasClues = /[OX*]/.test(draft?.rows.join("") ?? "");
  if (!hasClues && !addsClues(add)) return `a puzzle needs a clue: the draft has none, and ‹add› ${add} bars any`;
  if (!hasClues && maxFilled * width * height < 1)
    return `a puzzle needs a clue, and ‹maxFilled› ${maxFilled} allows ${board} none`;
  if (maxBrick < 0.5) return "every answer agrees with some brick pattern on half its cells, which ‹maxBrick› forbids";
  const prove = (): string | undefined => findDraftObstacle(request, new Budget({ steps: MAX_PROOF_STEPS }));
  const ofDraft = draft || add !== "both" ? withinBudget(prove, () => undefined) : undefined;
  return ofDraft ?? findContradiction(request) ?? findTimeObstacle(request);
}

type Relaxation = (Change & { readonly inWords?: string }) | false | undefined;

/** Smaller drafts: without one of the cells that clash, or without a kind of statement. */
function listSmallerDrafts(request: Request): Relaxation[] {
  const { draft, source, width } = request;
  if (!draft || source !== "draft") return [];
  const symbols = draft.rows.join("");
  const clash = findObstacle(request) ?? "";
  const without = (cell: number): Relaxation => ({
    draft: makePuzzle(setCell(draft.rows, cell, ".")),
    inWords: `without the ${symbols[cell]} at ${nameCell(width, cell)}`,
  });
  const replace = (marks: RegExp, symbol: string, inWords: string): Relaxation =>
    marks.test(symbols) && { draft: makePuzzle(draft.rows.map((row) => row.replace(marks, symbol))), inWords };
  const named = new Set(clash.split(/\W/));
  const clashing = [...symbols].flatMap((symbol, cell) =>
    symbol !== "." && named.has(nameCell(width, cell)) ? cell : [],
  );
  return [
    ...clashing.slice(0, 2).map(without),
    replace(/!/g, ".", "with . for each ! of the draft"),
    replace(/[OX]/g, "*", "with * for each O and X of the draft"),
  ];
}

/** Changes that might let a request be met. Unusual limits go first, then the goal, the size and the level. */
export function listRelaxations(request: Request): Relaxation[] {
  const { width, height, level, maxFilled, maxBrick, blocks, draft, source, add, uses, avoids, symmetry, goal, plans } =
    request;
  const { stars, minutes } = goal ?? {};
  const keys = goal?.keys ?? plans?.[0]?.goal.keys ?? 0;
  const grow = (side: number, least: number): number => Math.min(MAX_SIDE, Math.max(least, side + 2));
  const enlarge = (least: number): Change => ({
    size: [...new Set([grow(width, least), grow(height, least)])].join("x"),
  });
  return [
    maxFilled < MAX_FILLED && { maxFilled: undefined },
    maxBrick < MAX_BRICK && { maxBrick: undefined },
    blocks !== undefined && { blocks: undefined },
    add === "nothing" && { level: undefined, stars: undefined, keys: undefined },
    add === "nothing" && { add: "clues" },
    add === "nothing" && { add: "blocks" },
    add !== "both" && source !== "layout" && { add: "both" },
    avoids.length > 0 && { avoids: undefined },
    uses.length > 0 && { uses: undefined },
    stars !== undefined && { level: undefined },
    ...listSmallerDrafts(request),
    (goal || draft) && { size: undefined },
    minutes && { stars: undefined, level: undefined },
    minutes && { minutes: undefined },
    keys > 1 && level !== "easy" && stars !== 1 && { keys: keys - 1 },
    keys > 0 && { keys: undefined },
    draft && { maxBrick: 1 },
    draft && { maxBrick: 1, maxFilled: 1 },
    !draft && !goal && enlarge(4),
    stars !== undefined && stars > 1 && { stars: stars - 1, level: undefined },
    !stars && level && level !== "easy" && { level: LEVELS[LEVELS.indexOf(level) - 1] },
    symmetry !== "none" && { symmetry: undefined },
    { level: undefined, stars: undefined, keys: undefined },
  ];
}
