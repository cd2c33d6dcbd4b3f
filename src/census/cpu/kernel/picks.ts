// Min-hash sampling: for each lane and depth, keeps the leaf whose rank has the lowest hash. The draw is uniform, and does
// not depend on the order of the search.
import { PICK_BYTES, PICKS, SALTS, setWord, word } from "./memory";

export function startPicks(lane: u32, salt: u32): void {
  memory.fill(PICKS + lane * PICK_BYTES, 255, PICK_BYTES);
  setWord(SALTS, lane, salt);
}

export function offerLeaf(lane: u32, depth: u32, rank: u32): void {
  const once = (rank ^ word(SALTS, lane)) * 0x85ebca6b;
  const ticket = (u64((once ^ (once >> 15)) * 0xc2b2ae35) << 32) | u64(rank);
  const pick = PICKS + lane * PICK_BYTES + 8 * depth;
  if (ticket < load<u64>(pick)) store<u64>(pick, ticket);
}
