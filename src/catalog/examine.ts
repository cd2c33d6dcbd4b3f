import { listClaimFields, makeClaims, withoutFields } from "../core/contract/claims.ts";
import type { Keys } from "../core/contract/difficulty.ts";
import type { Grade } from "../core/contract/grade.ts";
import { listMentions } from "../core/contract/option-text.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { Check } from "../core/contract/review.ts";
import { Budget, OutOfBudget } from "../core/search/budget.ts";
import { listed } from "../core/words.ts";
import type { JobKind } from "../jobs/runner.ts";
import { familyNamed, verifierNamed } from "../registry.ts";

/** A verified puzzle, with a solution and a grade that were worked out here. */
export interface Passed {
  readonly outcome: "verified";
  readonly puzzle: Puzzle & { readonly grade: Grade & Partial<Keys> };
  readonly mode: string;
  readonly checks: readonly Check[];
  /** The name of the known puzzle that it is a duplicate of. Stored examinations fix the name of this field. */
  readonly namedTwin?: string;
  /** Of a puzzle that was made for a day: its family's traits, apart from what its draft stated. */
  readonly traits?: readonly string[];
}

export type Examination = Passed | { readonly outcome: "improper" | "undecided"; readonly problems: readonly string[] };

export interface ExamineJob {
  readonly puzzle: Puzzle;
  /** Default 60. */
  readonly seconds?: number;
}

export interface WorkOptions {
  /** Default: one for each core. */
  readonly threads?: number | string;
  /** The most seconds for one puzzle. Default 60. */
  readonly timeout?: number;
}

export const EXAMINE_JOB: JobKind<ExamineJob, Examination> = { name: "examine" };

const MAX_USUAL_MINUTES = 90;

/** By family: the canonical form of each named puzzle, and its name. */
const namedForms = new Map<string, Map<string, string | undefined>>();

function findNamedDuplicate(puzzle: Puzzle, budget: Budget): string | undefined {
  const { notation, canonical } = familyNamed(puzzle.family);
  const writeForm = (one: Puzzle): string => JSON.stringify(canonical(one, budget));
  const forms = namedForms.get(puzzle.family) ?? new Map(notation.named.map((named) => [writeForm(named), named.name]));
  namedForms.set(puzzle.family, forms);
  return forms.get(writeForm(puzzle));
}

/** The parts of a claimed grade that are untrue. A missing part is not untrue, and nor is a lower bound that holds. */
function findMisgraded(claimed: Partial<Grade & Keys>, worked: Grade & Partial<Keys>): string[] {
  const isBound = claimed.keysExact === false && (claimed.keys ?? 0) <= (worked.keys ?? -1);
  return (["level", "stars", "keys", "complexity", "fingerprint"] as const)
    .filter((part) => claimed[part] !== undefined && claimed[part] !== worked[part] && !(part === "keys" && isBound))
    .map((part) => (part === "stars" || part === "keys" ? `number of ${part}` : part));
}

/** A verifier's problem may end in advice about one of its options, which the catalog does not have. */
function dropAdvice(problem: string): string {
  return problem
    .split(": ")
    .filter((clause) => listMentions(clause).length === 0)
    .join(": ");
}

/** How the claims that a puzzle came with differ from what was worked out. */
async function checkClaims(claimed: Puzzle, worked: Passed["puzzle"], budget: Budget): Promise<Check> {
  const isSame = (field: string): boolean =>
    JSON.stringify(claimed[field as "solution"]) === JSON.stringify(worked[field as "solution"]);
  const fields = listClaimFields(familyNamed(claimed.family)).filter((field) => field !== "grade");
  const differs = fields.some((field) => field in claimed && !isSame(field));
  const problems = differs ? (await (await verifierNamed(claimed.family)).verify(claimed, {}, budget)).problems : [];
  const { grade = {} } = claimed;
  const wasRight = familyNamed(claimed.family).grader.hasFormerStars?.(worked, grade, budget);
  const misgraded = findMisgraded(wasRight ? { ...grade, stars: undefined } : grade, worked.grade);
  const faults = [
    ...problems.map(dropAdvice),
    ...(misgraded.length > 0 ? [`its grade has another ${listed(misgraded)}`] : []),
  ];
  const text = faults.length > 0 ? `Its claims were replaced, since ${listed(faults)}.` : "It claimed nothing untrue.";
  return { name: "claims", figure: faults.length, text, warning: faults.length > 0 };
}

function checkTime({ minutes }: Grade): Check {
  const text = `About ${minutes} min to solve, by a model that no human timings back.`;
  return { name: "time", figure: minutes, text, warning: minutes > MAX_USUAL_MINUTES };
}

async function examineWithin(claimed: Puzzle, budget: Budget): Promise<Examination> {
  const [family, verifier] = [familyNamed(claimed.family), await verifierNamed(claimed.family)];
  const { solve, grader, review } = family;
  const bare = withoutFields(claimed, listClaimFields(family));
  const answer = solve(bare, budget);
  if (answer.status === "undecided") throw new OutOfBudget(answer.reason);
  const solved = answer.status === "solved" ? { ...bare, ...makeClaims(family, answer.solution) } : bare;
  const { verified, undecided, problems } = await verifier.verify(solved, {}, budget);
  if (!verified) return { outcome: undecided ? "undecided" : "improper", problems };
  const grading = grader.grade(bare, budget);
  if (grading.status !== "graded") return { outcome: grading.status, problems: [grading.reason] };
  const puzzle = { ...solved, grade: grading.grade };
  const checks = review.checks(bare, puzzle.grade, puzzle.solution, budget);
  return {
    outcome: "verified",
    puzzle,
    mode: review.mode(bare),
    checks: [...checks, checkTime(puzzle.grade), await checkClaims(claimed, puzzle, budget)],
    namedTwin: findNamedDuplicate(bare, budget),
  };
}

/** Solves, verifies, grades and checks a puzzle, and trusts none of its claims. */
export async function examine({ puzzle, seconds }: ExamineJob): Promise<Examination> {
  try {
    return await examineWithin(puzzle, new Budget({ seconds }));
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return { outcome: "undecided", problems: [error.message] };
  }
}
