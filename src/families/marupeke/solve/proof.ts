import { columnOf, EMPTY, findRun, type Grid, O, opposite, rowOf, X } from "../grid.ts";
import type { Board } from "./board.ts";
import { failsNested, type Reach, supposeNested } from "./nested.ts";

/** A mark that follows from a supposition: by a pair or a gap, or because the other mark fails in its turn. */
export interface Link {
  readonly place: number;
  readonly mark: number;
  /** The marks that it rests on. */
  readonly from: readonly number[];
  readonly lemma?: Proof;
}

/** Why a supposed mark is wrong. It holds only the links that its run needs. */
export interface Proof {
  readonly place: number;
  readonly mark: number;
  readonly links: readonly Link[];
  /** The three equal marks that it ends in. */
  readonly run: readonly number[];
  readonly runMark: number;
  /** The marks from before the supposition that it uses. */
  readonly premises: readonly number[];
  /** Its cells: the supposed one, the forced ones, and those of its lemmas. */
  readonly length: number;
}

export function listCauses(board: Board, place: number): number[] {
  const [a, b] = board.shape.triples[board.findCause(place)];
  return [place + a, place + b];
}

/** Walks the implication graph back from the run of three to the supposition at `start` in the trail, and undoes it. */
function traceProof(board: Board, start: number, lemmas?: ReadonlyMap<number, Proof>): Proof {
  const { grid, order, trail } = board;
  const run = findRun(board.shape, grid, board.clash) ?? [];
  const needed = new Set(run);
  const links: Link[] = [];
  for (const place of needed) {
    if (order[place] <= start) continue;
    const lemma = lemmas?.get(place);
    const from = lemma?.premises ?? listCauses(board, place);
    links.push({ place, mark: grid[place], from, lemma });
    for (const cause of from) needed.add(cause);
  }
  const proof = {
    place: trail[start],
    mark: grid[trail[start]],
    links: links.sort((a, b) => order[a.place] - order[b.place]),
    run,
    runMark: grid[board.clash],
    premises: [...needed].filter((place) => order[place] < start),
    length: links.reduce((length, { lemma }) => length + (lemma?.length ?? 1), 1),
  };
  board.undo(start);
  return proof;
}

/** The proof against a mark for which `Board.fails` holds. */
export function proveByChain(board: Board, place: number, mark: number): Proof {
  const start = board.placed;
  board.assume(place, mark);
  return traceProof(board, start);
}

/** The proof against a mark for which `failsNested` holds. */
export function proveByNesting(board: Board, place: number, mark: number, reach: Reach): Proof {
  const start = board.placed;
  const lemmas = new Map<number, Proof>();
  supposeNested(board, place, mark, reach, (inner, wrong) => lemmas.set(inner, proveByChain(board, inner, wrong)));
  return traceProof(board, start, lemmas);
}

/** The proof against the first mark on these places that fails: by a chain if any does, or else by nesting. */
function findLemma(board: Board, places: readonly number[]): Proof | undefined {
  const trials = places
    .filter((place) => board.grid[place] === EMPTY)
    .flatMap((place) => [O, X].map((mark) => ({ place, mark })));
  const plain = trials.find(({ place, mark }) => board.fails(place, mark));
  if (plain) return proveByChain(board, plain.place, plain.mark);
  const nested = trials.find(({ place, mark }) => failsNested(board, place, mark, "near"));
  return nested && proveByNesting(board, nested.place, nested.mark, "near");
}

/**
 * The proof against one mark of a position whose other marks are right, with at most `maxLemmas` suppositions on the
 * way, the nearest first. Pairs and gaps that the position leaves open become links. The board must be empty.
 */
export function refuteMark(board: Board, position: Grid, place: number, maxLemmas: number): Proof | undefined {
  const { shape } = board;
  const distance = (other: number): number =>
    (rowOf(shape, other) - rowOf(shape, place)) ** 2 + (columnOf(shape, other) - columnOf(shape, place)) ** 2;
  const nearestFirst = maxLemmas > 0 ? shape.places.toSorted((a, b) => distance(a) - distance(b)) : [];
  const lemmas = new Map<number, Proof>();
  const last = board.load(position) - 1;
  for (let holds = !findRun(shape, board.grid, board.clash); holds; ) {
    const lemma = lemmas.size < maxLemmas ? findLemma(board, nearestFirst) : undefined;
    if (!lemma) return undefined;
    lemmas.set(lemma.place, lemma);
    holds = board.assume(lemma.place, opposite(lemma.mark));
  }
  const proof = traceProof(board, last, lemmas);
  const known = new Set([...proof.run, ...proof.links.flatMap(({ from }) => from)]);
  const premises = [...known].filter((other) => other !== place && position[other] !== EMPTY);
  return { ...proof, place, mark: position[place], premises };
}

export function proveByTriangle(board: Board, place: number, mark: number): Proof | undefined {
  const run = board.triangle(place, mark);
  if (!run) return undefined;
  const links = run.slice(0, 2).map((forced): Link => {
    const partners = board.shape.triples.flatMap(([a, b]) =>
      place + a === forced ? place + b : place + b === forced ? place + a : [],
    );
    const partner = partners.filter((other) => board.grid[other] === mark)[0];
    return { place: forced, mark: opposite(mark), from: [place, partner] };
  });
  const premises = [...links.map(({ from }) => from[1]), run[2]];
  return { place, mark, links, run: run.toSorted((a, b) => a - b), runMark: opposite(mark), premises, length: 3 };
}
