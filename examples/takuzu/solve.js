import { nameCell, setCell } from "puzzlewright/grid";
import { countMarks, findFault, listLines, opposite } from "./rules.js";

// A step is { technique, stars, cell, mark, reason, cells }: one mark, why it must be so, and the cells that show it.

const fillingsBySize = new Map();

/** Every way to fill one line by itself. */
function listFillings(size) {
  if (!fillingsBySize.has(size)) {
    const all = Array.from({ length: 2 ** size }, (_, bits) => bits.toString(2).padStart(size, "0"));
    fillingsBySize.set(
      size,
      all.filter((text) => !/000|111/.test(text) && countMarks(text, "1") === size / 2),
    );
  }
  return fillingsBySize.get(size);
}

function findPair({ text, cells }) {
  const match = /([01])\1\.|\.([01])\2|([01])\.\3/.exec(text);
  if (!match) return undefined;
  const [three, twice] = [cells.slice(match.index, match.index + 3), match[1] ?? match[2] ?? match[3]];
  const cell = three[match[0].indexOf(".")];
  const [one, other] = three.filter((next) => next !== cell).map((next) => nameCell(text.length, next));
  return {
    cell,
    mark: opposite(twice),
    reason: `${one} and ${other} are both ${twice}`,
    cells: three,
  };
}

function findHalf({ name, text, cells }) {
  const full = text.includes(".") && ["0", "1"].find((mark) => countMarks(text, mark) === text.length / 2);
  if (!full) return undefined;
  return { cell: cells[text.indexOf(".")], mark: opposite(full), reason: `${name} has all of its ${full}s`, cells };
}

/** A cell on which all fillings of a line agree, leaving out those that would repeat one of `others`. */
function findAgreement({ kind, name, text, cells }, others = []) {
  const pattern = new RegExp(text);
  const fitting = listFillings(text.length).filter((filling) => pattern.test(filling));
  const twins = others.filter((other) => other.kind === kind && fitting.includes(other.text));
  const left = fitting.filter((filling) => !twins.some((twin) => twin.text === filling));
  const at = [...text].findIndex((symbol, k) => symbol === "." && new Set(left.map((one) => one[k])).size === 1);
  if (at < 0) return undefined;
  const unlike = twins.length > 0 ? ` unlike ${twins.map((twin) => twin.name).join(" and ")}` : "";
  const reason = `every way to finish ${name}${unlike} has a ${left[0][at]} in ${nameCell(text.length, cells[at])}`;
  return { cell: cells[at], mark: left[0][at], reason, cells: [...cells, ...twins.flatMap((twin) => twin.cells)] };
}

/** The techniques that look at one line. The first earns 1 star, the second 2, and so on. */
const LINE_TECHNIQUES = [
  ["pair", findPair],
  ["half", findHalf],
  ["line", (line) => findAgreement(line)],
  ["twin", findAgreement],
];

function findLineStep(lines, maxStars) {
  for (const [k, [technique, find]] of LINE_TECHNIQUES.slice(0, maxStars).entries()) {
    for (const line of lines) {
      const step = find(line, lines);
      if (step) return { technique, stars: k + 1, ...step };
    }
  }
  return undefined;
}

/** Takes steps of 1 and 2 stars until there is none, or until a rule is broken. */
function propagate(start, budget) {
  const forced = [];
  for (let rows = start; ; ) {
    budget.spend(rows.length);
    const lines = listLines(rows);
    const fault = findFault(rows, lines);
    const step = !fault && findLineStep(lines, 2);
    if (!step) return { rows, forced, fault };
    forced.push(step);
    rows = setCell(rows, step.cell, step.mark);
  }
}

/** The first mark that leads to a fault, with the steps that lead there. */
function findSupposition(rows, budget) {
  for (const [cell, symbol] of [...rows.join("")].entries()) {
    for (const wrong of symbol === "." ? ["0", "1"] : []) {
      const { forced, fault } = propagate(setCell(rows, cell, wrong), budget);
      if (!fault) continue;
      const reason = `a ${wrong} in ${nameCell(rows.length, cell)} forces marks that break a rule`;
      const cells = [cell, ...forced.map((step) => step.cell)];
      return { technique: "supposition", stars: 5, cell, mark: opposite(wrong), reason, cells, forced, fault };
    }
  }
  return undefined;
}

/** The steps that fill a grid which has a solution, each the simplest that is open, until `maxStars` is too few. */
export function* deduce(start, maxStars, budget) {
  for (let rows = start; rows.join("").includes("."); ) {
    budget.spend(rows.length);
    const step = findLineStep(listLines(rows), maxStars) ?? (maxStars >= 5 && findSupposition(rows, budget));
    if (!step) return;
    yield step;
    rows = setCell(rows, step.cell, step.mark);
  }
}

/** All the steps to a solution. Where no technique helps, a mark is taken from it, and the step has no stars. */
export function* deduceAll(start, solution, budget) {
  for (let rows = start; rows.join("").includes("."); ) {
    const cell = rows.join("").indexOf(".");
    const mark = solution.join("")[cell];
    const trial = {
      technique: "search",
      stars: null,
      cell,
      mark,
      reason: "no technique helps but trial and error",
      cells: [cell],
    };
    const [step = trial] = deduce(rows, 5, budget);
    yield step;
    rows = setCell(rows, step.cell, step.mark);
  }
}

/** Every solution, by backtracking with propagation. `orderMarks` gives the order in which a cell's marks are tried. */
export function* search(start, budget, orderMarks = () => ["0", "1"]) {
  const { rows, fault } = propagate(start, budget);
  if (fault) return;
  const cell = rows.join("").indexOf(".");
  if (cell < 0) yield rows;
  else for (const mark of orderMarks()) yield* search(setCell(rows, cell, mark), budget, orderMarks);
}
