import type { Family } from "../../core/contract/family.ts";
import { explain } from "./explain/explain.ts";
import { tutorial } from "./explain/tutorial.ts";
import { generator } from "./generate/generate.ts";
import { describeGrade, grade } from "./grade/grade.ts";
import { review } from "./grade/review.ts";
import { techniques } from "./grade/techniques.ts";
import { traits } from "./grade/traits.ts";
import { links } from "./notation/links.ts";
import { notation } from "./notation/notation.ts";
import { type MarupekeMove, type MarupekeState, play } from "./play.ts";
import { view } from "./render/view.ts";
import { REPAIR_OPTIONS, repair } from "./repair/repair.ts";
import { RULES } from "./rules.ts";
import { count, solutions, solve } from "./solve/solve.ts";
import { canonical, symmetries } from "./symmetry/canonical.ts";
import type { MarupekePuzzle, Rows } from "./types.ts";

export const marupeke = {
  name: "marupeke",
  title: "Marupeke",
  rules: RULES,
  notation,
  links,
  view,
  play,
  solve,
  solutions,
  count,
  explain,
  symmetries,
  canonical,
  grader: { grade, describe: describeGrade },
  generator,
  review,
  tutorial,
  techniques,
  traits,
  repairOptions: REPAIR_OPTIONS,
  repair,
} satisfies Family<MarupekePuzzle, Rows, MarupekeState, MarupekeMove>;
