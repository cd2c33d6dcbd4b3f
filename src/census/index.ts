export { type CensusOptions, type CensusProgress, census } from "./census.ts";
export type { BoxTable } from "./ledger.ts";
