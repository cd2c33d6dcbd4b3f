import { describeKeys, type Keys, roundMinutes } from "../../../core/contract/difficulty.ts";
import {
  type Grading,
  LEVELS,
  type Level,
  makeFingerprint,
  rounded,
  tryGrading,
} from "../../../core/contract/grade.ts";
import { Budget } from "../../../core/search/budget.ts";
import { counted, listed, percent } from "../../../core/words.ts";
import { whyUnsolvable } from "../explain/explain.ts";
import { BLOCK, formatRows, type Grid, isMark, parseGrid, type Shape, shapeOfRows } from "../grid.ts";
import { deductions } from "../solve/deduce.ts";
import { findTwoFillings } from "../solve/search.ts";
import { SYMMETRIES } from "../symmetry/canonical.ts";
import type { MarupekeGrade, MarupekePuzzle, Rows, Technique } from "../types.ts";
import { nearestBrick } from "./brick.ts";
import { estimateMinutes, rateStars } from "./difficulty.ts";
import { countKeys } from "./keys.ts";

const TECHNIQUES: Readonly<Record<Technique, readonly [level: Level, one: string, many?: string]>> = {
  pair: ["easy", "pair"],
  gap: ["easy", "gap"],
  triangle: ["medium", "triangle"],
  corner: ["hard", "corner L"],
  chain: ["hard", "chain"],
  nested: ["expert", "nested supposition"],
  search: ["expert", "search", "searches"],
  choice: ["expert", "choice"],
};
const SIMPLEST_FIRST = Object.keys(TECHNIQUES) as Technique[];
const NO_KEYS: Keys = { keys: 0, keysExact: true };

/** The parts of a grade that follow from the steps of its explanation. */
export type Reasoning = Pick<
  MarupekeGrade,
  "level" | "complexity" | "stars" | "minutes" | "techniques" | "proofLength" | "scarcity"
> & {
  readonly longestProof: number;
  /** Each step past pairs and gaps, after its number among all steps. */
  readonly breakthroughs: readonly string[];
};

/** A puzzle's canonical form. Grades are measured on it, so that all images agree. */
export interface Form {
  readonly rows: Rows;
  readonly shape: Shape;
  readonly position: Grid;
  readonly answer: Grid;
}

export function makeForm(rows: Rows, solution: Rows): Form {
  const symmetry = SYMMETRIES.findCanonical(rows);
  const form = SYMMETRIES.transform(rows, symmetry);
  return {
    rows: form,
    shape: shapeOfRows(form),
    position: parseGrid(form),
    answer: parseGrid(SYMMETRIES.transform(solution, symmetry)),
  };
}

export function measureReasoning({ shape, position, answer }: Omit<Form, "rows">, budget: Budget): Reasoning {
  const counts = new Map<Technique, number>();
  const breakthroughs: string[] = [];
  let [steps, proofLength, longestProof, scarcity] = [0, 0, 0, 0];
  for (const step of deductions(shape, position, answer, true, budget)) {
    if ("length" in step) breakthroughs.push(`${steps} ${step.technique}`);
    steps++;
    counts.set(step.technique, (counts.get(step.technique) ?? 0) + 1);
    if ("open" in step) scarcity += 1 / step.open;
    else if ("length" in step)
      [proofLength, longestProof] = [proofLength + step.length, Math.max(longestProof, step.length)];
  }
  const used = SIMPLEST_FIRST.filter((technique) => counts.has(technique));
  const level = LEVELS[Math.max(...used.map((technique) => LEVELS.indexOf(TECHNIQUES[technique][0])))];
  const parts = { proofLength, scarcity: rounded(scarcity, 2) };
  return {
    level,
    complexity: rounded(proofLength + scarcity, 2),
    stars: rateStars(level, longestProof, counts.has("search")),
    minutes: roundMinutes(estimateMinutes(steps, parts)),
    techniques: Object.fromEntries(used.map((technique) => [technique, counts.get(technique)])),
    ...parts,
    longestProof,
    breakthroughs,
  };
}

/** By a puzzle's rows. A generator asks for these right after the grade, and need not work the steps out twice. */
const knownBreakthroughs = new WeakMap<Rows, Reasoning["breakthroughs"]>();

export function listBreakthroughs(rows: Rows, solution: Rows): Reasoning["breakthroughs"] {
  return knownBreakthroughs.get(rows) ?? measureReasoning(makeForm(rows, solution), new Budget()).breakthroughs;
}

/** Grades a puzzle whose only solution is known. */
export function gradeProper(rows: Rows, solution: Rows, budget: Budget): MarupekeGrade {
  const form = makeForm(rows, solution);
  const { shape, position, answer } = form;
  const { level, complexity, stars, minutes, techniques, proofLength, scarcity, breakthroughs } = measureReasoning(
    form,
    budget,
  );
  knownBreakthroughs.set(rows, breakthroughs);
  const { keys, keysExact } = level === "easy" ? NO_KEYS : countKeys(shape, position, answer, budget);
  const shareOf = (holds: (value: number) => boolean): number =>
    rounded(shape.places.filter((place) => holds(position[place])).length / shape.places.length, 4);
  return {
    level,
    complexity,
    fingerprint: makeFingerprint("marupeke", form.rows.join("/")),
    stars,
    minutes,
    keys,
    keysExact,
    techniques,
    proofLength,
    scarcity,
    filled: shareOf(isMark),
    blocks: shareOf((value) => value === BLOCK),
    brick: rounded(nearestBrick(shape, answer).share, 4),
  };
}

export function grade(puzzle: MarupekePuzzle, budget = new Budget()): Grading<MarupekeGrade> {
  const { rows } = puzzle;
  return tryGrading(() => {
    const shape = shapeOfRows(rows);
    const [answer, second] = findTwoFillings(shape, parseGrid(rows), budget);
    if (!answer) return `it has no solution: ${whyUnsolvable(puzzle, budget)}`;
    if (second) return "it has more than one solution";
    if (!rows.join("").includes(".")) return "it is already solved";
    return gradeProper(rows, formatRows(shape, answer), budget);
  });
}

/** A grade in sentences. Older stored grades have no `keys`, and then that sentence is left out. */
export function describeGrade(grade: MarupekeGrade): string[] {
  const { techniques, proofLength, scarcity, filled, blocks, brick, keys } = grade;
  const steps = SIMPLEST_FIRST.flatMap((technique) => {
    const [, one, many] = TECHNIQUES[technique];
    return techniques[technique] ? counted(techniques[technique], one, many) : [];
  });
  return [
    `Steps: ${listed(steps)}. Proof length ${proofLength}, scarcity of moves ${scarcity}.`,
    `Filled: ${percent(filled)} clues, ${percent(blocks)} blocks. The answer is ${percent(brick)} brick pattern.`,
    ...(keys > 0 ? [`It takes ${describeKeys(grade)}: marks to find before pairs and gaps can do the rest.`] : []),
  ];
}
