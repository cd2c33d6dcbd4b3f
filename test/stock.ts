import { examine } from "../src/catalog/examine.ts";
import { puzzleFromJson } from "../src/core/reading/puzzle-json.ts";
import { families, generate } from "../src/index.ts";

export const ANN = { by: "Ann" };

export async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

export const made = (family, options) => all(generate(family, { seed: 1, ...options }));

const examinations = new WeakMap();

/** Stores puzzles as `catalog.add` does, but starts no thread and examines each puzzle only once. */
export async function added(catalog, puzzles, examiner = examine) {
  const ids = [];
  for (const puzzle of puzzles) {
    if (!examinations.has(puzzle)) examinations.set(puzzle, await examiner({ puzzle }));
    await catalog.write(async (transitions) => {
      ids.push(await transitions.submit(puzzleFromJson(puzzle, families), ANN));
      await transitions.settle(ids.at(-1), examinations.get(puzzle));
    });
  }
  return ids;
}

export async function accepted(catalog, puzzles) {
  const ids = await added(catalog, puzzles);
  for (const id of ids) await catalog.accept(id, ANN);
  return ids;
}

/** One small puzzle of each family. */
export async function makeTrio(seed) {
  const options = { marupeke: { size: 5 }, wang: { size: 3 }, morajai: { depth: 4 } };
  return (await Promise.all(Object.keys(options).map((family) => made(family, { ...options[family], seed })))).flat();
}
