import { InputError } from "../errors.ts";
import { Budget, withinBudget } from "../search/budget.ts";
import { Random } from "../search/random.ts";
import { listed, mention } from "../words.ts";
import { type PuzzleGenerator, UnmetRequest } from "./generator.ts";
import type { OptionSpec, Settings } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";

/** A trial of one change may spend this share of the generator's patience. */
const TRIAL_SHARE = 0.2;
const MAX_TRIALS = 8;
const MAX_CANDIDATES = 2000;

function makesPuzzle(
  generator: PuzzleGenerator,
  settings: Settings,
  randomFor: (k: number) => Random,
  seconds: number,
): boolean {
  const budget = new Budget({ steps: TRIAL_SHARE * generator.patience, seconds });
  const search = (): boolean => {
    const request = generator.request(settings);
    for (let k = 0; k < MAX_CANDIDATES; k++) {
      const candidate = generator.candidate(request, randomFor(k), budget);
      if ("puzzle" in candidate || generator.stages[candidate.dropped]?.isFinal) return "puzzle" in candidate;
    }
    return false;
  };
  try {
    return withinBudget(search, () => false);
  } catch (error) {
    if (error instanceof UnmetRequest || error instanceof InputError) return false;
    throw error;
  }
}

/** "with ‹stars› 2 and without ‹colors›". */
function describeChange({ inWords, ...change }: Settings): string {
  if (inWords) return `${inWords}`;
  const phrases = Object.entries(change).map(([name, value]) =>
    value === undefined ? `without ${mention(name)}` : `with ${mention(name)}${value === true ? "" : ` ${value}`}`,
  );
  return listed(phrases);
}

/**
 * Tries changes to a request that was not met, and describes the first that makes a puzzle. The generator's own
 * proposals come first. The last resort is to leave out every option that they touch, and then every option.
 */
export function findWorkingChange(
  generator: PuzzleGenerator,
  settings: Settings,
  randomFor: (k: number) => Random,
  seconds = Infinity,
): string | undefined {
  const deadline = performance.now() + 1000 * seconds;
  const isNew = ([name, value]: [string, unknown]): boolean =>
    typeof value === "object" || `${settings[name]}` !== `${value}`;
  const proposed = (generator.relaxations?.(generator.request(settings)) ?? []).map((change): Settings => change || {});
  const leaveOut = (names: string[]): Settings => Object.fromEntries(names.map((name) => [name, undefined]));
  const novel = (changes: Settings[]): Settings[] =>
    changes
      .map((change) => Object.entries(change).filter(isNew))
      .filter((entries) => entries.length > 0)
      .map((entries) => Object.fromEntries(entries));
  const changes = [
    ...novel(proposed).slice(0, MAX_TRIALS),
    ...novel([leaveOut(proposed.flatMap(Object.keys)), leaveOut(Object.keys(settings))]),
  ];
  const working = changes.find(({ inWords: _, ...change }) =>
    makesPuzzle(generator, { ...settings, ...change }, randomFor, (deadline - performance.now()) / 1000),
  );
  return working && describeChange(working);
}

/** Has a generator refuse at once a request that `findObstacle` rules out, and name a change that works. */
export function refuseImpossible<P extends Puzzle, Request, Specs extends readonly OptionSpec[]>(
  generator: PuzzleGenerator<P, Request, Specs>,
  findObstacle: (request: Request) => string | undefined,
): PuzzleGenerator<P, Request, Specs> {
  const onTrial: typeof generator = {
    ...generator,
    candidate(request, random, budget) {
      const obstacle = findObstacle(request);
      if (obstacle) throw new UnmetRequest(obstacle);
      return generator.candidate(request, random, budget);
    },
  };
  return {
    ...generator,
    request(settings) {
      const request = generator.request(settings);
      const obstacle = findObstacle(request);
      if (!obstacle) return request;
      const change = findWorkingChange(onTrial, settings, (k) => new Random(k));
      throw new UnmetRequest(change ? `${obstacle}. It works ${change}.` : `${obstacle}.`);
    },
  };
}
