import type { Level } from "../../../core/contract/grade.ts";
import { countUnmetWishes, readTechniqueWishes, type TechniqueWishes } from "../../../core/contract/techniques.ts";
import { InputError } from "../../../core/errors.ts";
import type { Budget } from "../../../core/search/budget.ts";
import { findTechniques } from "../explain/techniques.ts";
import { COUNTING_STARS } from "../grade/counts.ts";
import { TECHNIQUES, type Technique } from "../grade/steps.ts";
import type { Mode, WangPuzzle } from "../types.ts";

// What the options `uses` and `avoids` ask of a Wang puzzle.

interface Asked {
  readonly uses?: string;
  readonly avoids?: string;
  readonly stars?: number;
  readonly keys?: number;
  readonly level?: Level;
  readonly mode: Mode;
  readonly wildcards: number;
}

/** The wishes, and the stars where they leave no choice. It refuses those that no puzzle of the other settings can meet. */
export function readTechniques(asked: Asked): { techniques: TechniqueWishes<Technique>; stars?: number } {
  const techniques = readTechniqueWishes(asked, TECHNIQUES);
  const { uses, avoids } = techniques;
  const { stars, keys, level, mode, wildcards } = asked;
  const [isForkless, isCounted] = [avoids.includes("supposition"), uses.includes("counting")];
  const countless = mode === "rotation-only" ? "‹mode› rotation-only" : wildcards > 0 ? "‹wildcards›" : undefined;
  const onlyForced = isForkless && (countless || avoids.includes("counting"));
  const clash = [
    isCounted && countless && `a puzzle with ${countless} has no counts, and ‹uses› asks for counting`,
    isCounted &&
      stars &&
      stars < COUNTING_STARS &&
      `‹uses› counting takes ${COUNTING_STARS} stars or more, and ‹stars› is ${stars}`,
    uses.length > 0 &&
      (stars === 1 || level === "easy") &&
      `forced moves alone finish a puzzle of ${stars === 1 ? "‹stars› 1" : "‹level› easy"}, and ‹uses› asks for more`,
    onlyForced &&
      ((stars ?? 1) > 1 || keys) &&
      `‹avoids› leaves only forced moves, which give one star and no keys, and ${keys ? "‹keys›" : "‹stars›"} asks for more`,
    isForkless &&
      stars &&
      stars > 1 &&
      stars !== COUNTING_STARS &&
      `a puzzle that ‹avoids› supposition has 1 or ${COUNTING_STARS} stars, and ‹stars› is ${stars}`,
  ].find(Boolean);
  if (clash) throw new InputError(`${clash}. Keep one.`);
  const isFair = level !== "hard" && level !== "expert";
  const implied = onlyForced || level === "easy" ? 1 : COUNTING_STARS;
  return { techniques, stars: stars ?? (isFair && isForkless ? implied : undefined) };
}

/** A technique that is avoided must not be in the explanation at all, even where the puzzle could do without it. */
export function meetsTechniques({ uses, avoids }: TechniqueWishes, puzzle: WangPuzzle, budget: Budget): boolean {
  if (uses.length + avoids.length === 0) return true;
  const { shown, used } = findTechniques(puzzle, budget);
  return countUnmetWishes({ uses, avoids: [] }, used) + countUnmetWishes({ uses: [], avoids }, shown) === 0;
}
