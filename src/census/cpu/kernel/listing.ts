// The states that a search lists: pairs of words, a tally's address and a state's number.
import { allocate, releaseFrom, setWord } from "./memory";

const CHUNK_BYTES: usize = 1 << 16;

export let listStart: usize = 0;
export let listEnd: usize = 0;
/** The end of the memory that is allocated for the list. */
let room: usize = 0;

/** Opens the list at the top of the arena, where it can grow. */
export function openList(): void {
  listStart = allocate(0);
  clearList();
}

export function clearList(): void {
  releaseFrom(listStart);
  listEnd = listStart;
  room = listStart;
}

export function addToList(tally: usize, state: u32): void {
  if (listEnd === room) room = allocate(CHUNK_BYTES) + CHUNK_BYTES;
  setWord(listEnd, 0, u32(tally));
  setWord(listEnd, 1, state);
  listEnd += 8;
}
