export { statesAtDepth } from "./atlas/depth.ts";
export { type AtlasOptions, atlas } from "./atlas/open.ts";
export { type CensusOptions, census } from "./census.ts";
export { type MineOptions, mine } from "./mine/mine.ts";
export type { BoxTable } from "./table.ts";
export { gradedLeaves } from "./tropes/leaves.ts";
export { tropeShares } from "./tropes/shares.ts";
