// Tarjan's algorithm for strongly connected components, without recursion. While a state is on the stack `open`, its
// entry in `components` is its low-link. After that the entry is the bitwise complement of its component's number,
// which is greater than any low-link, so taking a minimum ignores it.
import { components, edgeStarts, edges } from "./graph";
import { allocate, releaseFrom, setWord, word } from "./memory";
import { stateCount } from "./ranking";

export let componentCount: u32 = 0;

let open: usize = 0;
/** The depth-first stack. Each frame holds a state, its next edge and its discovery time. */
let path: usize = 0;

export function startComponents(): void {
  open = allocate(stateCount * 4);
  path = allocate(stateCount * 12 + 12);
  componentCount = 0;
}

/** Numbers the components that some ranks reach. A press never leads to a component with a higher number. */
export function findComponents(firstRank: u32, endRank: u32): void {
  const low = components;
  let clock: u32 = 0;
  let opened: u32 = 0;
  for (let root = firstRank; root < endRank; root++) {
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
}

/** Leaves each state's component in `components`. */
export function finishComponents(): void {
  for (let state: u32 = 0; state < stateCount; state++) setWord(components, state, ~word(components, state));
  releaseFrom(open);
}
