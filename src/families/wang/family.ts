import type { Family } from "../../core/contract/family.ts";
import { count } from "./count/count.ts";
import { explain } from "./explain/explain.ts";
import { hint } from "./explain/hint.ts";
import { techniques } from "./explain/techniques.ts";
import { tutorial } from "./explain/tutorial.ts";
import { generator } from "./generate/generate.ts";
import { traits } from "./generate/traits.ts";
import { describeGrade, grade, hasFormerStars } from "./grade/grade.ts";
import { review } from "./grade/review.ts";
import { notation, solutionLine } from "./notation/notation.ts";
import { periodAnalysis } from "./periods/analysis.ts";
import { fault, isFinished, move, start, type WangMove, type WangState } from "./play.ts";
import { picture } from "./render/picture.ts";
import { print } from "./render/print.ts";
import { textPicture } from "./render/text-picture.ts";
import { REPAIR_OPTIONS, repair } from "./repair/repair.ts";
import { RULES } from "./rules.ts";
import { solutions, solve } from "./solve/solve.ts";
import { canonical, symmetries } from "./symmetry/canonical.ts";
import type { Placements, WangPuzzle } from "./types.ts";

export const wang = {
  name: "wang",
  title: "Wang",
  rules: RULES,
  notation,
  view: {
    options: [],
    counts: "solution",
    report: (solution) => ({ solution }),
    solutionLine,
    text: textPicture,
    picture,
    print,
  },
  play: { start, move, isFinished, isFinal: ({ mental }) => mental === true, fault, hint },
  solve,
  solutions,
  count,
  countsInShares: true,
  explain,
  techniques,
  symmetries,
  canonical,
  grader: { grade, describe: describeGrade, hasFormerStars },
  generator,
  traits,
  repairOptions: REPAIR_OPTIONS,
  repair,
  review,
  tutorial,
  analyses: [periodAnalysis],
} satisfies Family<WangPuzzle, Placements, WangState, WangMove>;
