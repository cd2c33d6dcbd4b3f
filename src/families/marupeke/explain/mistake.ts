import type { Budget } from "../../../core/search/budget.ts";
import { EMPTY, type Grid, isMark, type Shape } from "../grid.ts";
import { Board } from "../solve/board.ts";
import { type Proof, refuteMark } from "../solve/proof.ts";
import { Search } from "../solve/search.ts";

/** A player's wrong mark. The proof against it rests on right marks alone. It has none if only a search refutes it. */
export interface Mistake {
  readonly place: number;
  readonly proof?: Proof;
}

/** Proofs with suppositions are costly to find, so the shortest of the first few is taken. */
const MAX_COMPARED = 8;
const MAX_LEMMAS = 200;

/** The wrong mark with the shortest proof, in a position that has no solution. Undefined if the clues have none. */
export function findMistake(shape: Shape, clues: Grid, position: Grid, budget: Budget): Mistake | undefined {
  const search = new Search(shape, clues, budget);
  search.prefer(position);
  if (!search.completes(clues)) return undefined;
  // The marks that count as right are a maximal set that one solution has.
  const answer = search.filling;
  const right = position.map((value, place) => (value === answer[place] ? value : EMPTY));
  const wrong: number[] = [];
  for (const place of shape.places) {
    if (!isMark(position[place]) || right[place] !== EMPTY) continue;
    if (search.allows(right, place, position[place])) right[place] = position[place];
    else wrong.push(place);
  }
  const refute = (place: number, maxLemmas: number): Proof | undefined =>
    refuteMark(new Board(shape, clues, budget), right.with(place, position[place]), place, maxLemmas);
  const findShortest = (places: readonly number[], maxLemmas: number): Proof | undefined =>
    places.flatMap((place) => refute(place, maxLemmas) ?? []).sort((a, b) => a.length - b.length)[0];
  const proof = findShortest(wrong, 0) ?? findShortest(wrong.slice(0, MAX_COMPARED), MAX_LEMMAS);
  return { place: proof?.place ?? wrong[0], proof };
}
