export { addSolved, expand, prepareBackward, startBox } from "./backward";
export { addBox, prepareRelaxation, relaxBatch, solvedCount } from "./batch";
export { findComponents, finishComponents, startComponents } from "./components";
export { buildGraph } from "./graph";
export { layOut } from "./layout";
export { listEnd, listStart } from "./listing";
export {
  BLOCK_STARTS,
  HIGH_INFO,
  LANES,
  LOW_INFO,
  PICK_BYTES,
  PICKS,
  SHUFFLES,
  SIDE_MASKS,
  TALLIES,
  TALLY_BYTES,
  UNSHUFFLES,
} from "./memory";
export { startPicks } from "./picks";
export { addMix, blocks, blocksEnd, classify, startPart, stateOfRank } from "./ranking";
export { announceBox, BATCHES_A_ROUND, sampleReach, spreadReach, startRound } from "./reach";
