import type { Family } from "../../core/contract/family.ts";
import { explain } from "./explain/explain.ts";
import { tellIdea } from "./explain/idea.ts";
import { phases } from "./explain/phases.ts";
import { tutorial } from "./explain/tutorial.ts";
import { generator } from "./generate/generate.ts";
import { REPAIR_OPTIONS, repair } from "./generate/repair.ts";
import { describeGrade, grade } from "./grade/grade.ts";
import { review } from "./grade/review.ts";
import { techniques } from "./grade/techniques.ts";
import { listTraits } from "./grade/traits.ts";
import { notation } from "./notation/notation.ts";
import { NUMBERING_OPTIONS, type NumberingSettings, shownNumber } from "./notation/numbering.ts";
import { play } from "./play.ts";
import { picture } from "./render/picture.ts";
import { print } from "./render/print.ts";
import { solutionLine, textPicture } from "./render/text-picture.ts";
import { RULES } from "./rules.ts";
import { count, solutions, solve } from "./solve/solve.ts";
import { canonical, symmetries } from "./symmetry/canonical.ts";
import type { MoraJaiMove, MoraJaiPuzzle, MoraJaiState, Presses } from "./types.ts";

export const morajai = {
  name: "morajai",
  title: "Mora Jai",
  rules: RULES,
  notation,
  view: {
    options: NUMBERING_OPTIONS,
    counts: "shortest solution",
    report: (solution, settings: NumberingSettings) => ({
      solution: solution.map((tile) => shownNumber(tile, settings)),
      depth: solution.length,
      ...(settings.numpad ? { numbering: "numpad" } : {}),
    }),
    solutionLine,
    text: textPicture,
    picture,
    print,
  },
  play,
  solve,
  solutions,
  count,
  explain,
  claims: (solution) => ({ solution, depth: solution.length }),
  idea: tellIdea,
  phases,
  symmetries,
  canonical,
  stepsInLittleMemory: 3_200_000,
  grader: { grade, describe: describeGrade },
  generator,
  techniques,
  traits: listTraits,
  repairOptions: REPAIR_OPTIONS,
  repair,
  review,
  tutorial,
} satisfies Family<MoraJaiPuzzle, Presses, MoraJaiState, MoraJaiMove>;
