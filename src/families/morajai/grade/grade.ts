import { type Grading, makeFingerprint, tryGrading } from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, listed, percent } from "../../../core/words.ts";
import { BLUE, GRAY } from "../colors.ts";
import { boxId, decodeGoals, encodeGoals, encodeState, unpack } from "../rules.ts";
import { type Layers, search } from "../solve/search.ts";
import { countSequences } from "../solve/sequences.ts";
import { canonical } from "../symmetry/canonical.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import { measureShape, rateComplexity, rateLevel, type Shape } from "./complexity.ts";
import { rateDifficulty } from "./difficulty.ts";
import { findDullestSolution } from "./dullest.ts";
import { makeTropeMeasure } from "./find-tropes.ts";
import { countDetours, countTraps, findLeastCost } from "./hazards.ts";
import type { TracedPress } from "./press-trace.ts";
import { findRepeats } from "./repeats.ts";
import { TROPE_NAMES, type Trope } from "./tropes.ts";

/** A solution is repetitive if repeats cover more of it than this. */
export const MAX_REPEATS = 0.25;

/** The colours, gray aside, that are no goal and that some shortest solution neither presses nor copies. */
function listIdleColors(layers: Layers, box: number): number[] {
  const present = [...new Set(unpack([...layers[0]][0]))].filter((color) => color !== GRAY);
  const uses = (color: number): number =>
    findLeastCost(layers, ({ acting, copies }) => Number(acting === color || (copies && color === BLUE)));
  return present.filter((color) => !decodeGoals(box).includes(color) && uses(color) === 0);
}

/** What is measured on a box. The rest of its grade follows from these. */
export type Measures = Shape & Pick<MoraJaiGrade, "solutions" | "detours" | "traps" | "idleColors" | "tropes">;

function measureLayers(layers: Layers, trace: readonly TracedPress[], box: number, budget: Budget): Measures {
  const repeats = findRepeats(trace);
  const [detours, traps] = [countDetours(layers, box), countTraps(trace, layers, box, budget)];
  const known: Partial<Record<Trope, number>> = { detour: detours, trap: traps };
  const measure = makeTropeMeasure({ trace, repeats, layers, box });
  return {
    ...measureShape(trace, repeats),
    solutions: Math.min(Number(countSequences(layers)), Number.MAX_SAFE_INTEGER),
    detours,
    traps,
    idleColors: listIdleColors(layers, box).length,
    tropes: TROPE_NAMES.filter((trope) => (known[trope] ?? measure(trope)) >= 1),
  };
}

/** `box` and `start` are those of the canonical form. */
export function makeGrade({ tropes, ...parts }: Measures, box: number, start: number): MoraJaiGrade {
  const complexity = rateComplexity(parts);
  return {
    level: rateLevel(complexity),
    complexity,
    fingerprint: makeFingerprint("morajai", `${boxId(box)} ${start}`),
    ...rateDifficulty({ complexity, depth: parts.depth }),
    tropes,
    repetitive: parts.repeats > MAX_REPEATS,
    ...parts,
  };
}

/** The grade and the dullest solution, or why there is none. Both are the canonical form's, so all images agree. */
export function gradeWithSolution(
  puzzle: MoraJaiPuzzle,
  budget: Budget,
): { grade: MoraJaiGrade; dullest: readonly TracedPress[] } | string {
  const { tiles, goals } = canonical(puzzle);
  const [box, start] = [encodeGoals(goals), encodeState(tiles)];
  const outcome = search(box, start, budget, true);
  if ("reason" in outcome) return "it is unsolvable";
  if (outcome.first.length === 0) return "it is already solved";
  const layers = outcome.layers;
  const dullest = findDullestSolution(layers, budget);
  return { grade: makeGrade(measureLayers(layers, dullest, box, budget), box, start), dullest };
}

export function grade(puzzle: MoraJaiPuzzle, budget = new Budget()): Grading<MoraJaiGrade> {
  return tryGrading(() => {
    const found = gradeWithSolution(puzzle, budget);
    return typeof found === "string" ? found : found.grade;
  });
}

export function describeGrade(grade: MoraJaiGrade): string[] {
  const { depth, solutions, repeats, repetitive, novelty, mechanics, detours, traps } = grade;
  const dullest = solutions === 1 ? "it" : "the dullest way";
  return [
    `${counted(depth, "press", "presses")}, in ${counted(solutions, "shortest way")}. Repeats cover ${percent(repeats)} of ${dullest}${repetitive ? ": it is repetitive" : ""}.`,
    `Novelty ${novelty}, ${counted(mechanics, "mechanic")}, ${counted(detours, "detour")}, and ${counted(traps, "point")} where a wrong press loses.`,
    `Tropes: ${listed(grade.tropes) || "none"}.`,
  ];
}
