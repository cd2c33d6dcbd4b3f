import { InputError, LEVEL_OPTION, readSettings, STARS_OPTION, UnmetRequest } from "puzzlewright";
import { setCell } from "puzzlewright/grid";
import { gradeProper, LEVEL_BY_STARS } from "./grade.js";
import { MAX_SIZE, makePuzzle } from "./rules.js";
import { deduce, search } from "./solve.js";

const OPTIONS = [
  { name: "size", kind: "integer", least: 4, most: MAX_SIZE, help: "the side, an even number (default: 8)" },
  LEVEL_OPTION,
  STARS_OPTION,
];

/** A request is the size, and the numbers of stars that would do. */
function request(settings) {
  const { size = 8, stars, level = LEVEL_BY_STARS[stars ?? 2] } = readSettings(OPTIONS, settings);
  if (size % 2 === 1) throw new InputError(`the size of a Takuzu grid must be even, not ${size}.`);
  const wanted = (stars ? [stars] : [1, 2, 3, 4, 5]).filter((some) => LEVEL_BY_STARS[some] === level);
  if (wanted.length > 0) return { size, wanted };
  throw new UnmetRequest(`those stars make a puzzle ${LEVEL_BY_STARS[stars]}. Ask for the stars or for the level.`);
}

function canDeduce(rows, cell, maxStars, budget) {
  for (const step of deduce(rows, maxStars, budget)) if (step.cell === cell) return true;
  return false;
}

/** Fills a grid at random, then removes in one pass each clue that the allowed steps deduce from the rest. */
function candidate({ size, wanted }, random, budget) {
  const [solution] = search(Array(size).fill(".".repeat(size)), budget, () => random.shuffle(["0", "1"]));
  let rows = solution;
  for (const cell of random.shuffle([...Array(size * size).keys()])) {
    const thinner = setCell(rows, cell, ".");
    if (canDeduce(thinner, cell, wanted.at(-1), budget)) rows = thinner;
  }
  const grade = gradeProper(rows, solution, budget);
  return wanted.includes(grade.stars) ? { puzzle: { ...makePuzzle(rows), solution, grade } } : { dropped: "easy" };
}

export const generator = {
  options: OPTIONS,
  examples: ["--size 6 --count 4 --json", "--level hard", "--stars 5"],
  stages: { easy: { fault: "were too easy", mend: "ask for a lower ‹level› or a larger ‹size›" } },
  patience: 2_000_000,
  request,
  relaxations: ({ size }) => (size < MAX_SIZE ? [{ size: size + 2 }] : []),
  candidate,
};
