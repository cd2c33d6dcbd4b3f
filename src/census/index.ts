export { type DepthOptions, statesAtDepth } from "./atlas/depth.ts";
export type { DepthStates } from "./atlas/depth-plan.ts";
export { type Atlas, type AtlasOptions, atlas } from "./atlas/open.ts";
export type { AtlasTable } from "./atlas/ranking.ts";
export { type CensusOptions, type CensusProgress, census } from "./census.ts";
export { type MineOptions, mine } from "./mine/mine.ts";
export type { BoxTable } from "./table.ts";
export { type GradedLeafOptions, gradedLeaves, type WeightedLeaf } from "./tropes/leaves.ts";
export { type TropeShare, type TropeShareOptions, tropeShares } from "./tropes/shares.ts";
