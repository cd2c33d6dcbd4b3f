import { setImmediate } from "node:timers/promises";
import { readSeed } from "../../batch/seeds.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import { InputError } from "../../core/errors.ts";
import { Random } from "../../core/search/random.ts";
import { counted, listed } from "../../core/words.ts";
import { builtInFamilies, familyNamed } from "../../registry.ts";
import type { Catalog } from "../catalog.ts";
import type { CompetitionSet, Round } from "../shapes.ts";
import { ALL_STARS } from "../stars.ts";
import { loadFits } from "../times/fit.ts";
import { drawSet } from "./draw.ts";
import { type Made, Maker, type MakingOptions, store } from "./maker.ts";
import {
  describeChoices,
  findDamaged,
  loadStock,
  type Request,
  readRequest,
  type SetOptions,
  type Stocked,
} from "./pick.ts";
import { listRecipes, type Recipe } from "./recipes.ts";
import { checkNameIsFree, readSetName, reservePuzzles } from "./reserve.ts";
import { applyChanges, checkEditable, findPuzzle, listTakenOut, type PuzzleName, showRound } from "./round.ts";
import { type Choice, describeFaults, measureFaults } from "./terms.ts";

// Making what a round lacks. Nothing is stored until the whole round is there.

export interface RoundOptions extends SetOptions, MakingOptions {
  /** The name to reserve the round under. */
  readonly reserve?: string;
}

/** How often the round is planned again, around puzzles that could not be made or that took longer than was asked. */
const MAX_PASSES = 8;
/** A puzzle that replaces another may take this many times as long, or as short. */
const LIKE_TIME = 1.25;

function readFairRequest(options: SetOptions): Request {
  const { stars = ALL_STARS, ...request } = readRequest(options, builtInFamilies);
  if (stars.includes(null)) throw new InputError("a round that is made is fair, so ‹stars› cannot be unfair.");
  return { ...request, stars };
}

/** Why no round was made. `nearest` is the best plan, in its order. */
function explainFailure(nearest: readonly Choice[], request: Request): UnmetRequest {
  const { budget, count, stars, wishes } = request;
  const { missing, unfilled } = measureFaults(nearest, request);
  const asked = `${count ? `${counted(count, "puzzle")} in ` : ""}${counted(budget / 10, "minute")}`;
  const isTooLong = missing === 0 && unfilled > 0;
  const mends = [
    isTooLong ? "fewer ‹minutes›" : "more ‹minutes›",
    count && (isTooLong ? "a higher ‹count›" : "a lower ‹count›"),
    stars?.length !== ALL_STARS.length && "other ‹stars›",
    wishes && "other techniques",
  ].flatMap((mend) => mend || []);
  const faults = nearest.length > 0 ? ` The nearest falls short. ${describeFaults(nearest, request).join(" ")}` : "";
  return new UnmetRequest(`no round of ${asked} can be made.${faults} Ask for ${listed(mends, "or")}.`);
}

/** Throws as `makeRound` would on an empty catalog, if it is clear from the start that the terms cannot be met. */
export function checkMakeable(options: RoundOptions): void {
  const request = readFairRequest(options);
  if (options.reserve !== undefined) readSetName(options.reserve);
  const plan = drawSet(listRecipes(request, new Map()), request, new Random("round", readSeed(options.seed)));
  if (describeFaults(plan, request).length > 0) throw explainFailure(plan, request);
}

/** Plans the round, makes what the plan lacks, and plans again with what came out, until nothing is lacking. */
async function gather(catalog: Catalog, request: Request, maker: Maker, random: Random): Promise<(Stocked | Made)[]> {
  const recipes = listRecipes(request, await loadFits(catalog.database));
  let choices: (Stocked | Made | Recipe)[] = [...(await loadStock(catalog, request)), ...recipes];
  let earlier: typeof choices | undefined;
  for (let pass = 0; pass <= MAX_PASSES; pass++) {
    // Requests on a server get their turn between the passes.
    await setImmediate();
    const set = drawSet(choices, request, random, { earlier, thrift: 1 + pass });
    const damaged = await findDamaged(catalog, set);
    if (damaged.length === 0 && describeFaults(set, request).length > 0) throw explainFailure(set, request);
    const wanted = set.filter((choice) => choice.id === undefined);
    const held = set.flatMap((choice) => (choice.id === undefined || damaged.includes(choice.id) ? [] : choice));
    if (held.length === set.length) return held;
    const results = await maker.make(wanted);
    const [made, failed] = [results.flatMap((one) => one ?? []), wanted.filter((_, k) => !results[k])];
    const isDropped = (choice: Choice): boolean =>
      choice.id
        ? damaged.includes(choice.id)
        : failed.some((recipe) => isLike(recipe, choice) && recipe.mode === choice.mode);
    choices = [...choices.filter((choice) => !isDropped(choice)), ...made];
    earlier = [...held, ...made];
  }
  throw new UnmetRequest("too many of the round's puzzles could not be made. Try other terms, or another ‹seed›.");
}

function isLike(a: Choice, b: Choice): boolean {
  return (
    a.family === b.family && a.stars === b.stars && Math.max(a.tenths / b.tenths, b.tenths / a.tenths) <= LIKE_TIME
  );
}

/**
 * A set that meets every term of a round. It takes what it can from the stock, and generates, verifies and accepts
 * the rest, which `made` counts. Throws `UnmetRequest` if the terms cannot be met, and has then changed nothing.
 */
export async function makeRound(
  catalog: Catalog,
  options: RoundOptions,
): Promise<CompetitionSet & { readonly made: number }> {
  const request = readFairRequest(options);
  const { by, why, reserve, signal } = options;
  if (reserve !== undefined) await checkNameIsFree(catalog.database, readSetName(reserve));
  const [maker, random] = [new Maker(catalog, options), new Random("round", readSeed(options.seed))];
  const set = await gather(catalog, request, maker, random).finally(() => maker.close());
  signal?.throwIfAborted();
  const stored = await catalog.write(async (transitions, transaction) => {
    const stored: Stocked[] = [];
    for (const choice of set) stored.push({ ...choice, id: await store(transitions, choice, options) });
    const [ids, minutes] = [stored.map(({ id }) => id), request.budget / 10];
    if (reserve !== undefined) await reservePuzzles(transitions, transaction, ids, { by, why, book: reserve, minutes });
    return stored;
  });
  return { ...(await describeChoices(catalog, stored, request)), made: set.filter((one) => "passed" in one).length };
}

/**
 * Replaces a puzzle of a round by another of its family, stars and time, from the stock or newly made. The new one
 * keeps the number and the points.
 */
export async function swapPuzzle(
  catalog: Catalog,
  name: string,
  puzzle: PuzzleName,
  options: MakingOptions,
): Promise<Round> {
  const round = await showRound(catalog, name);
  checkEditable(round);
  const { id, family, stars, mode = "", minutes = 0, points } = findPuzzle(round, puzzle);
  const request = { families: [familyNamed<string>(family)], stars: stars ? [stars] : ALL_STARS };
  const tenths = Math.round(10 * minutes);
  const miss = (choice: Choice): number => Math.abs(Math.log(choice.tenths / tenths));
  const isNear = (choice: Choice): boolean => miss(choice) <= Math.log(LIKE_TIME);
  const rejected = await listTakenOut(catalog.database, round.name);
  const stock = (await loadStock(catalog, request))
    .filter((choice) => choice.mode === mode && isNear(choice) && !rejected.includes(choice.id))
    .sort((a, b) => miss(a) - miss(b));
  const damaged = await findDamaged(catalog, stock.slice(0, MAX_PASSES));
  let choice: Stocked | undefined = stock.slice(0, MAX_PASSES).find((one) => !damaged.includes(one.id));
  const recipes = listRecipes(request, await loadFits(catalog.database)).filter(isNear);
  const cost = (recipe: Recipe): number => miss(recipe) + Number(recipe.mode !== mode);
  const maker = new Maker(catalog, options);
  try {
    for (const recipe of recipes.sort((a, b) => cost(a) - cost(b)).slice(0, MAX_PASSES))
      choice ??= (await maker.make([recipe]))[0];
  } finally {
    await maker.close();
  }
  if (!choice) throw new UnmetRequest(`no puzzle like ${id} is in stock or could be made. Name one to take its place.`);
  const found = choice;
  options.signal?.throwIfAborted();
  return catalog.write(async (transitions, transaction) => {
    const changes = {
      by: options.by,
      swap: { [id]: await store(transitions, found, options) },
      points: { [id]: points },
    };
    return applyChanges(catalog, transitions, transaction, round.name, changes);
  });
}
