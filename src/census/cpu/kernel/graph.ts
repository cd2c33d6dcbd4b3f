// A part's press graph in compressed sparse row form, and its strongly connected components. States are named by rank.
import { allocate, allocateFilled, releaseFrom, setWord, word } from "./memory";
import { boxSolvedBy, press } from "./presses";
import { blockFrom, blocks, rankOf, stateCount, tilesIn } from "./ranking";

/** State v leads to the states edges[edgeStarts[v]] up to edges[edgeStarts[v + 1]], each once and never itself. */
export let edgeStarts: usize = 0;
export let edges: usize = 0;
/** For each state, the box that it solves (u16). */
export let boxes: usize = 0;
/** For each state, its component. A press never leads to a component with a higher number. */
export let components: usize = 0;
export let componentCount: u32 = 0;

export function buildGraph(): void {
  boxes = allocate(stateCount * 2);
  components = allocateFilled(stateCount * 4, 0);
  edgeStarts = allocate(stateCount * 4 + 4);
  edges = allocate(stateCount * 9 * 4);
  let count: u32 = 0;
  for (let rank: u32 = 0, block = blocks; rank < stateCount; rank++) {
    block = blockFrom(block, rank);
    const tiles = tilesIn(block, rank);
    const first = count;
    store<u16>(boxes + 2 * rank, boxSolvedBy(tiles));
    setWord(edgeStarts, rank, first);
    for (let place = 0; place < 9; place++) {
      const next = rankOf(press(tiles, place));
      let isNew = u32(next !== rank);
      for (let edge = first; edge < count; edge++) isNew &= u32(word(edges, edge) !== next);
      setWord(edges, count, next);
      count += isNew;
    }
  }
  setWord(edgeStarts, stateCount, count);
  releaseFrom(edges + 4 * count);
}

/**
 * Tarjan's algorithm for strongly connected components, without recursion. While a state is on the stack `open`, its
 * entry in `components` is its low-link. After that the entry is the bitwise complement of its component's number,
 * which is greater than any low-link, so taking a minimum ignores it.
 */
export function findComponents(): void {
  const low = components;
  const open = allocate(stateCount * 4);
  const path = allocate(stateCount * 12 + 12);
  let clock: u32 = 0;
  let opened: u32 = 0;
  componentCount = 0;
  for (let root: u32 = 0; root < stateCount; root++) {
    // `path` is the depth-first stack. Each frame holds a state, its next edge and its discovery time.
    for (let frame = path, entering = word(low, root) ? -1 : i32(root); entering >= 0 || frame > path; ) {
      if (entering >= 0) {
        frame += 12;
        setWord(frame, 0, entering);
        setWord(frame, 1, word(edgeStarts, entering));
        setWord(frame, 2, ++clock);
        setWord(low, entering, clock);
        setWord(open, opened++, entering);
      }
      const state = word(frame, 0);
      const end = word(edgeStarts, state + 1);
      let edge = word(frame, 1);
      let earliest = word(low, state);
      for (; edge < end && word(low, word(edges, edge)); edge++) earliest = min(earliest, word(low, word(edges, edge)));
      setWord(low, state, earliest);
      setWord(frame, 1, edge);
      entering = edge < end ? i32(word(edges, edge)) : -1;
      if (entering >= 0) continue;
      if (earliest === word(frame, 2)) {
        do setWord(low, word(open, --opened), ~componentCount);
        while (word(open, opened) !== state);
        componentCount++;
      }
      frame -= 12;
    }
  }
  for (let state: u32 = 0; state < stateCount; state++) setWord(components, state, ~word(low, state));
  releaseFrom(open);
}
