import { Budget, countUpTo, firstAnswer, registerFamily } from "puzzlewright";
import { createGridNotation, createGridPlay, createGridView } from "puzzlewright/grid";
import { generator } from "./generate.js";
import { grader, review } from "./grade.js";
import { describeStep, hint } from "./hint.js";
import { ALPHABET as alphabet, findFault, makePuzzle, RULES, SYMMETRIES } from "./rules.js";
import { deduceAll, search } from "./solve.js";
import { verifier } from "./verifier.js";

const title = "Takuzu";

function count({ rows }, { limit, upToSymmetry } = {}, budget = new Budget()) {
  const isRepresentative = upToSymmetry && SYMMETRIES.representatives(rows);
  return countUpTo(function* () {
    for (const solution of search(rows, budget)) if (!isRepresentative || isRepresentative(solution)) yield solution;
  }, limit);
}

export const takuzu = {
  name: "takuzu",
  title,
  rules: RULES,
  notation: createGridNotation({ title, alphabet, makePuzzle, example: ".1.0/..0./.0../11.0" }),
  view: createGridView({ title }),
  play: createGridPlay({ alphabet, findFault, hint }),
  solve: ({ rows }, budget = new Budget()) =>
    firstAnswer(
      () => search(rows, budget),
      () => "every way to fill it breaks a rule",
    ),
  solutions: ({ rows }, budget = new Budget()) => search(rows, budget),
  count,
  explain: ({ rows }, solution, _settings, budget = new Budget()) =>
    Array.from(deduceAll(rows, solution, budget), (step) => ({
      technique: step.technique,
      text: describeStep(rows.length, step),
      cells: step.cells,
    })),
  symmetries: ({ rows }) => SYMMETRIES.images(rows).map(makePuzzle),
  canonical: ({ rows }) => makePuzzle(SYMMETRIES.canonical(rows)),
  grader,
  generator,
  review,
};

registerFamily({ family: takuzu, verifier });
