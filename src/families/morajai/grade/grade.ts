import { fingerprintOf, type Grading, gradingOf } from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, listed, percent } from "../../../core/words.ts";
import { BLUE, GRAY } from "../colors.ts";
import { boxId, boxOf, goalsOf, stateOf, unpack } from "../rules.ts";
import { countSequences, type Layers, search } from "../solve/search.ts";
import { canonical } from "../symmetry/canonical.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../types.ts";
import { complexityOf, levelOf, shapeOf } from "./complexity.ts";
import { rateDifficulty } from "./difficulty.ts";
import { dullestSolution } from "./dullest.ts";
import { detoursOf, leastOver, trapsAlong } from "./hazards.ts";
import type { Moment } from "./press-trace.ts";
import { repeatsOf } from "./repeats.ts";
import { tropesIn } from "./tropes.ts";

/** A solution is repetitive if repeats cover more of it than this. */
export const MOST_REPEATS = 0.25;

/** The colours, gray aside, that are no goal and that some shortest solution neither presses nor copies. */
function idleColors(layers: Layers, box: number): number[] {
  const present = [...new Set(unpack([...layers[0]][0]))].filter((color) => color !== GRAY);
  const uses = (color: number): number =>
    leastOver(layers, ({ acting, copies }) => Number(acting === color || (copies && color === BLUE)));
  return present.filter((color) => !goalsOf(box).includes(color) && uses(color) === 0);
}

function gradeLayers(
  layers: Layers,
  moments: readonly Moment[],
  box: number,
  start: number,
  budget: Budget,
): MoraJaiGrade {
  const repeats = repeatsOf(moments);
  const parts = {
    ...shapeOf(moments, repeats),
    solutions: Math.min(Number(countSequences(layers)), Number.MAX_SAFE_INTEGER),
    detours: detoursOf(layers, box),
    traps: trapsAlong(moments, layers, box, budget),
  };
  const complexity = complexityOf(parts);
  const tropes = tropesIn(moments, repeats);
  if (parts.detours > 0) tropes.push("detour");
  if (parts.traps > 0) tropes.push("trap");
  return {
    level: levelOf(complexity),
    complexity,
    fingerprint: fingerprintOf("morajai", `${boxId(box)} ${start}`),
    ...rateDifficulty({ complexity, depth: parts.depth }),
    tropes,
    repetitive: parts.repeats > MOST_REPEATS,
    ...parts,
    idleColors: idleColors(layers, box).length,
  };
}

/** The grade and the dullest solution, or why there is none. Both are the canonical form's, so all images agree. */
export function study(
  puzzle: MoraJaiPuzzle,
  budget: Budget,
): { grade: MoraJaiGrade; dullest: readonly Moment[] } | string {
  const { tiles, goals } = canonical(puzzle);
  const [box, start] = [boxOf(goals), stateOf(tiles)];
  const outcome = search(box, start, budget, true);
  if ("reason" in outcome) return "it is unsolvable";
  if (outcome.first.length === 0) return "it is already solved";
  const layers = outcome.layers();
  const dullest = dullestSolution(layers, budget);
  return { grade: gradeLayers(layers, dullest, box, start, budget), dullest };
}

export function grade(puzzle: MoraJaiPuzzle, budget = new Budget()): Grading<MoraJaiGrade> {
  return gradingOf(() => {
    const found = study(puzzle, budget);
    return typeof found === "string" ? found : found.grade;
  });
}

export function describeGrade(grade: MoraJaiGrade): string[] {
  const { depth, solutions, tropes, repeats, repetitive, novelty, mechanics, detours, traps } = grade;
  const dullest = solutions === 1 ? "it" : "the dullest";
  return [
    `${counted(depth, "press", "presses")}, in ${counted(solutions, "shortest way")}. Repeats cover ${percent(repeats)} of ${dullest}${repetitive ? ": it is repetitive" : ""}.`,
    `Novelty ${novelty}, ${counted(mechanics, "mechanic")}, ${counted(detours, "detour")}, and a trap at ${counted(traps, "press", "presses")}.`,
    `Tropes: ${listed(tropes) || "none"}.`,
  ];
}
