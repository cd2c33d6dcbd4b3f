import { anneal } from "../../../core/search/anneal.ts";
import { type Clue, CluePicker, type Design, makePosition, offerClues } from "../generate/clues.ts";
import { findMiss, weighRequest } from "../generate/costs.ts";
import { Filling } from "../generate/filling.ts";
import { mutateAnswer } from "../generate/improve.ts";
import type { Workbench } from "../generate/workbench.ts";
import { BLOCK, type Grid, isMark } from "../grid.ts";
import { countChanges } from "./proper.ts";

// Anneals a proper puzzle toward a request, with the generator's costs and a price on each changed cell.

/** A search starts afresh at each of these prices. A high one keeps it near the puzzle, and a low one lets it go far. */
const PRICES = [0.8, 0.4, 0.2, 0.1, 0.6, 0.3, 0.15, 0.05];
const TEMPERATURE = 0.2;
/** The steps of one search, times the square of the number of cells, and the bounds on that product. */
const STEPS = 200;
const MIN_STEPS = 1_000_000;
const MAX_STEPS = 15_000_000;

/** The design with the kept clues and as many more as its level needs, less those of `spare` that it does not. */
function complete(
  bench: Workbench,
  answer: Grid,
  kept: readonly Clue[],
  spare: readonly Clue[],
  most: number,
): Design | undefined {
  const picker = new CluePicker(bench, answer);
  const added = picker.take([...kept, ...spare], offerClues(bench, answer), bench.level, most);
  return (
    added && { answer, clues: [...kept, ...picker.thin(kept, [...spare, ...added], bench.level)], unsolved: [], picker }
  );
}

/** Changes one cell's answer, or makes it a clue, or takes its clue away. Often it is a cell that was changed before. */
function mutate(bench: Workbench, original: Grid, design: Design): Design | undefined {
  const { shape, orbits, random, budget } = bench;
  budget.spend(2 * shape.places.length);
  const position = makePosition(bench, design);
  const changed = shape.places.filter((place) => position[place] !== original[place]);
  const place = random.pick(random.pick([changed, design.clues.flat(), shape.places])) ?? random.pick(shape.places);
  const togglesClue = position[place] !== BLOCK && random.fraction() < 0.6;
  const answer = togglesClue ? design.answer : mutateAnswer(bench, design.answer, place);
  if (!answer) return undefined;
  const toggled = togglesClue ? orbits[place] : undefined;
  const clues = design.clues.filter((clue) => clue !== toggled && answer[clue[0]] !== BLOCK);
  const isSpare = (clue: Clue): boolean => !clue.some((member) => original[member] === answer[member]);
  const kept = clues.filter((clue) => !isSpare(clue));
  if (toggled && !isMark(position[place])) kept.push(toggled);
  return complete(bench, answer, kept, random.shuffle(clues.filter(isSpare)), 2);
}

/** The position nearest to `original` that is found to meet the request. It starts from a proper one, with its answer. */
export function repairToOrder(bench: Workbench, original: Grid, proper: Grid, solution: Grid): Grid | undefined {
  const { shape, orbits, random, budget } = bench;
  const answer = new Filling(bench, solution).grid;
  const marked = shape.places.filter((place) => isMark(proper[place]) && answer[place] !== BLOCK);
  const start = complete(bench, answer, [...new Set(marked.map((place) => orbits[place]))], [], Infinity);
  if (!start) return undefined;
  const steps = Math.min(MAX_STEPS, Math.max(MIN_STEPS, STEPS * shape.places.length ** 2));
  const move = (design: Design): Design | undefined => mutate(bench, original, design);
  const measure = (design: Design): number => countChanges(makePosition(bench, design), original);
  const found: Design[] = [];
  for (const price of PRICES) {
    let met: Design | undefined;
    function* approach(design: Design): Generator<number> {
      if (met) return;
      yield price * measure(design);
      let miss = 0;
      for (const [, cost] of weighRequest(bench, design)) {
        miss += cost;
        yield cost;
      }
      if (miss === 0) met = design;
    }
    function* withdraw(design: Design): Generator<number> {
      yield measure(design) / 2;
      yield findMiss(bench, design) ? Infinity : 0;
    }
    anneal(start, { move, costs: approach, temperature: TEMPERATURE, steps }, random, budget);
    if (met)
      found.push(
        anneal(met, { move, costs: withdraw, temperature: TEMPERATURE, steps: steps / 2 }, random, budget).state,
      );
  }
  const [best] = found.sort((a, b) => measure(a) - measure(b));
  return best && makePosition(bench, best);
}
