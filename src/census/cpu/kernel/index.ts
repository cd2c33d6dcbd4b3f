export { addSolved, expand, prepareBackward, startBox } from "./backward";
export { boxes, buildGraph, edgeStarts, edges, findComponents } from "./graph";
export { LANES, layOut } from "./layout";
export { listEnd, listStart } from "./listing";
export {
  BLOCK_STARTS,
  HIGH_INFO,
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
export { sampleReach } from "./reach";
export { addBox, prepareRelaxation, relaxBatch, solvedCount } from "./relax";
