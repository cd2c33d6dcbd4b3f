import type { Family } from "../core/family.ts";
import { periodAnalysis } from "./analysis.ts";
import { canonical, symmetries } from "./canonical.ts";
import { explain } from "./explain.ts";
import { generator } from "./generate.ts";
import { describeGrade, grade } from "./grade.ts";
import { hint } from "./hint.ts";
import { notation, solutionLine } from "./notation.ts";
import { picture } from "./picture.ts";
import { isFinished, move, start, type WangMove, type WangState } from "./play.ts";
import { RULES } from "./rules.ts";
import { count, solutions, solve } from "./solve.ts";
import { textPicture } from "./text-picture.ts";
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
  },
  play: { start, move, isFinished, hint },
  solve,
  solutions,
  count,
  explain,
  symmetries,
  canonical,
  grader: { grade, describe: describeGrade },
  generator,
  analyses: [periodAnalysis],
} satisfies Family<WangPuzzle, Placements, WangState, WangMove>;
