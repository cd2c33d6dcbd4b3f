import { removeClaims } from "../../core/contract/claims.ts";
import type { Analysis, Repair } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Grade } from "../../core/contract/grade.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Insight, Phase, Puzzle, Step, Verdict } from "../../core/contract/puzzle.ts";
import { Budget, withinBudget } from "../../core/search/budget.ts";
import { counted } from "../../core/words.ts";
import { type BatchProgress, generate, verify } from "../../index.ts";
import { familyNamed } from "../../registry.ts";
import { makeBudget } from "./search.ts";
import type { Tell } from "./serve.ts";

// The searches that the Studio asks of a worker.

export interface Appraisal {
  readonly verdict: Verdict;
  readonly solution?: unknown;
  readonly steps?: readonly Step[];
  readonly grade?: Grade;
  readonly idea?: readonly Insight[];
  readonly phases?: readonly Phase[];
}

/** What the shelf shows of a puzzle. One that is not proper, or takes too long to grade, has no grade. */
export type Glance = Pick<Appraisal, "grade" | "solution">;

export interface GradedRepair extends Repair {
  readonly stars?: number | null;
}

export interface Found {
  readonly puzzle: Puzzle;
  readonly techniques: readonly string[];
}

const GLANCE_SECONDS = 5;
/** The seconds for the least repair, and for each of the others. */
const [REPAIR_SECONDS, OTHER_REPAIR_SECONDS] = [15, 3];
/** A repair of more changes than this gets no others beside it. */
const MAX_SMALL_REPAIR = 3;
/** After this many copies of earlier completions, a draft is taken to have no others. */
const MAX_DUPLICATES = 50;

/** The verdict, the grade and the steps are told before the idea and the phases, which take longer. */
export async function appraise(tell: Tell, claimed: Puzzle): Promise<Appraisal> {
  const family = familyNamed(claimed.family);
  const puzzle = removeClaims(family, claimed);
  const answer = family.solve(puzzle, makeBudget(puzzle, tell));
  if (answer.status === "undecided")
    return { verdict: { verified: false, problems: [answer.reason], undecided: true } };
  if (answer.status !== "solved") {
    const verdict = { verified: false, problems: [`it has no solution: ${answer.reason}`] };
    tell("", { verdict });
    // Where the clues conflict, the verifier can say which. A long search of a box would find nothing more.
    const { cells } = await verify(puzzle, {}, new Budget({ seconds: 1 }));
    return { verdict: { ...verdict, cells } };
  }
  const { solution } = answer;
  const verdict = await verify({ ...puzzle, solution }, {}, makeBudget(puzzle, tell));
  if (!verdict.verified) return { verdict, solution };
  const grading = family.grader.grade(puzzle, makeBudget(puzzle, tell));
  const steps = family.explain(puzzle, solution, {}, makeBudget(puzzle, tell));
  const appraisal = { verdict, solution, steps, grade: grading.status === "graded" ? grading.grade : undefined };
  tell("", appraisal);
  const phases = family.phases?.(puzzle, solution, {}, makeBudget(puzzle, tell));
  return { ...appraisal, phases, idea: family.idea?.(puzzle, makeBudget(puzzle, tell)) };
}

export function glance(_: Tell, puzzle: Puzzle): Glance {
  const family = familyNamed(puzzle.family);
  const limits = { seconds: GLANCE_SECONDS, steps: family.stepsInLittleMemory };
  const answer = family.solve(puzzle, new Budget(limits));
  if (answer.status !== "solved") return {};
  const grading = family.grader.grade(puzzle, new Budget(limits));
  return { solution: answer.solution, grade: grading.status === "graded" ? grading.grade : undefined };
}

/** The least repair that is found, and those that are as small and give the puzzle other stars. Each is told as it comes. */
export function repair(tell: Tell, puzzle: Puzzle): GradedRepair[] {
  const [family, repairs] = [familyNamed(puzzle.family), [] as GradedRepair[]];
  for (const stars of [undefined, 1, 2, 3, 4]) {
    if (stars && repairs.some((one) => one.stars === stars)) continue;
    const budget = new Budget({ seconds: stars ? OTHER_REPAIR_SECONDS : REPAIR_SECONDS });
    const found = withinBudget(
      () => family.repair?.(removeClaims(family, puzzle), budget, { stars }),
      () => undefined,
    );
    if (found?.changes.length && found.changes.length <= (repairs.at(0)?.changes.length ?? Infinity)) {
      const grading = family.grader.grade(found.puzzle, new Budget({ seconds: OTHER_REPAIR_SECONDS }));
      repairs.push({ ...found, stars: grading.status === "graded" ? grading.grade.stars : undefined });
      tell("", repairs);
    }
    if (repairs.length === 0 || repairs[0].changes.length > MAX_SMALL_REPAIR) break;
  }
  return repairs;
}

/** Tells each completion as it is found. A request is tried only if those before it found none. */
export async function finish(tell: Tell, name: string, [request, ...others]: readonly Settings[]): Promise<void> {
  let count = 0;
  const onProgress = ({ candidates, dropped }: BatchProgress): void => {
    if (dropped.duplicate > MAX_DUPLICATES) throw new UnmetRequest("no other completion was found");
    tell(counted(candidates, "attempt"));
  };
  try {
    for await (const puzzle of generate(name, { ...request, onProgress })) {
      const listTechniques = (): string[] => familyNamed(name).techniques?.find(puzzle, makeBudget(puzzle, tell)) ?? [];
      tell("", { puzzle, techniques: withinBudget(listTechniques, () => []) } satisfies Found);
      count++;
    }
  } catch (error) {
    if (count > 0 || others.length === 0) throw error;
    await finish(tell, name, others);
  }
}

export function analyse(
  tell: Tell,
  puzzle: Puzzle,
  name: string,
  settings: Settings,
): ReturnType<Analysis["run"]> | undefined {
  const analysis = familyNamed(puzzle.family).analyses?.find((one) => one.name === name);
  return analysis?.run(puzzle, settings, makeBudget(puzzle, tell));
}
