import { Budget, withinBudget } from "puzzlewright";

// A second implementation of the rules. It shares no code with the solver, so one mistake cannot fool both.

const transpose = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));

const keeps = (clues, line) => [...clues].every((clue, k) => clue === "." || clue === line[k]);

/** The lines with no three equal digits in a row and as many 0s as 1s, built a digit at a time. */
function listLegalLines(zeros, ones, start = "") {
  if (zeros < 0 || ones < 0 || start.endsWith("000") || start.endsWith("111")) return [];
  if (zeros + ones === 0) return [start];
  return [...listLegalLines(zeros - 1, ones, `${start}0`), ...listLegalLines(zeros, ones - 1, `${start}1`)];
}

/** Backtracks a whole row at a time, the one with the fewest choices first, and keeps each column's choices in step. */
function* fillRows(rowChoices, columnChoices, budget) {
  budget.spend(rowChoices.length);
  const digits = rowChoices.map((_, y) => columnChoices.map((lines) => new Set(lines.map((line) => line[y]))));
  const choices = rowChoices.map((lines, y) => lines.filter((line) => digits[y].every((set, x) => set.has(line[x]))));
  const open = [...choices.keys()].filter((y) => digits[y].some((set) => set.size !== 1) || choices[y].length !== 1);
  if (open.length === 0) {
    const rows = choices.flat();
    if ([rows, transpose(rows)].every((lines) => new Set(lines).size === rows.length)) yield rows;
    return;
  }
  const y = open.reduce((best, next) => (choices[next].length < choices[best].length ? next : best));
  for (const row of choices[y]) {
    const narrowed = columnChoices.map((lines, x) => lines.filter((line) => line[y] === row[x]));
    yield* fillRows(choices.with(y, [row]), narrowed, budget);
  }
}

function listFillings(rows, budget) {
  const legal = listLegalLines(rows.length / 2, rows.length / 2);
  const listChoices = (lines) => lines.map((clues) => legal.filter((line) => keeps(clues, line)));
  return fillRows(listChoices(rows), listChoices(transpose(rows)), budget);
}

function judge({ rows, solution }, budget) {
  const refuse = (problem, more) => ({ verified: false, problems: [problem], ...more });
  const [first, second] = listFillings(rows, budget);
  if (!first) return refuse("the puzzle has no solution");
  if (second) {
    const [one, other] = [first.join(""), second.join("")];
    const cells = [...Array(one.length).keys()].filter((cell) => one[cell] !== other[cell]);
    return refuse("the puzzle has more than one solution", { solutions: [first, second], cells });
  }
  if (!rows.join("").includes(".")) return refuse("the puzzle is already solved: it has no empty cell");
  if (solution && solution.join() !== first.join()) return refuse("the solution that it claims is wrong");
  return { verified: true, problems: [] };
}

export const verifier = {
  verify: async (puzzle, _settings, budget = new Budget()) =>
    withinBudget(
      () => judge(puzzle, budget),
      (reason) => ({ verified: false, undecided: true, problems: [reason] }),
    ),
};
