import { makeFingerprint } from "../../../core/contract/grade.ts";
import type { Answer, Count, CountOptions } from "../../../core/contract/puzzle.ts";
import { firstAnswer } from "../../../core/search/answer.ts";
import { Budget } from "../../../core/search/budget.ts";
import { countUpTo } from "../../../core/search/counting.ts";
import { findJoints, listCells, turnedSides } from "../geometry.ts";
import { listMotions, type Motion } from "../symmetry/motions.ts";
import type { Placements, WangPuzzle } from "../types.ts";
import { Model, type Tiling } from "./model.ts";
import { keepBorderColorsOut, openPosition } from "./opening.ts";
import type { Position } from "./position.ts";
import { tilings } from "./search.ts";
import { whyUnsolvable } from "./unsolvable.ts";

export function* findTilings(model: Model, budget: Budget, placements?: Placements): Generator<Tiling> {
  const position = openPosition(model, budget, placements);
  if (typeof position !== "string") for (const read of tilings(position, budget)) yield read();
}

export function* solutions(puzzle: WangPuzzle, budget = new Budget()): Generator<Placements> {
  const model = new Model(puzzle, budget);
  for (const tiling of findTilings(model, budget)) {
    budget.spend(10 * model.cells);
    yield model.makeSolution(tiling);
  }
}

export function solve(puzzle: WangPuzzle, budget = new Budget()): Answer<Placements> {
  return firstAnswer(
    () => solutions(puzzle, budget),
    () => whyUnsolvable(puzzle, budget),
  );
}

/**
 * Where motions of the board take tilings to tilings, keeps one tiling of each such set, and returns how many it
 * stands for. A tile that must be used once, and looks different in each turn, is kept to one place of each orbit.
 */
function breakSymmetry(position: Position): number {
  const { puzzle, stocks, stockFaces, walls, slack } = position.model;
  if (slack !== 0 || puzzle.start?.some(({ fixed }) => fixed)) return 1;
  const keepsWalls = ({ turns, cells }: Motion): boolean =>
    walls.every((color, at) => walls[4 * cells[at >> 2] + ((at + turns) & 3)] === color);
  const motions = listMotions(puzzle).filter(
    (motion) => (puzzle.rotations || motion.turns === 0) && keepsWalls(motion),
  );
  const forms = puzzle.rotations ? 4 : 1;
  keepBorderColorsOut(position);
  const placesOf = (stock: number): number[] =>
    listCells(puzzle).flatMap((cell) =>
      [0, 1, 2, 3]
        .filter((form) => form < forms && position.allows(cell, stockFaces[stock] + form))
        .map((form) => 4 * cell + form),
    );
  const fitting = [...stocks.keys()].filter(
    (k) => stocks[k].count === 1 && stocks[k].forms[0].length === 1 && stocks[k].forms.length === forms,
  );
  if (motions.length === 1 || fitting.length === 0) return 1;
  const { stock, places } = fitting
    .map((stock) => ({ stock, places: placesOf(stock) }))
    .reduce((a, b) => (b.places.length < a.places.length ? b : a));
  for (const place of places) {
    const isFirst = motions.every(({ turns, cells }) => place <= 4 * cells[place >> 2] + ((place + turns) & 3));
    if (!isFirst) position.exclude(place >> 2, stockFaces[stock] + (place & 3));
  }
  return motions.length;
}

function* everyTiling(model: Model, budget: Budget): Generator<void> {
  const position = openPosition(model, budget);
  if (typeof position === "string") return;
  const copies = breakSymmetry(position);
  for (const _ of tilings(position, budget)) for (let copy = 0; copy < copies; copy++) yield;
}

/** One of each set of tilings that look the same once turned or shifted. */
function* differentTilings(model: Model, budget: Budget): Generator<void> {
  const motions = listMotions(model.puzzle);
  const looks = model.faces.map(({ sides, tiles, part }) => {
    const joined = model.isTurning ? 0 : findJoints(tiles)[part];
    return [0, 1, 2, 3].map((turns) => `${turnedSides(sides, turns)}/${((joined * 17) >> (4 - turns)) & 15}`);
  });
  const seen = new Set<string>();
  for (const tiling of findTilings(model, budget)) {
    const images = motions.map(({ turns, cells }) => {
      const image: string[] = new Array(cells.length);
      for (const [cell, face] of tiling.entries()) image[cells[cell]] = looks[face][turns];
      budget.spend(cells.length);
      return image.join(" ");
    });
    if (seen.size < seen.add(makeFingerprint("tiling", images.sort()[0])).size) yield;
  }
}

export function count(puzzle: WangPuzzle, { limit, upToSymmetry }: CountOptions = {}, budget = new Budget()): Count {
  return countUpTo(() => (upToSymmetry ? differentTilings : everyTiling)(new Model(puzzle, budget), budget), limit);
}
