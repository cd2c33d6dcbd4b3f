import type { JobKind } from "../jobs/runner.ts";
import type { JobResult } from "./result.ts";

export const METHODS = ["backward", "shared"] as const;
export type Method = (typeof METHODS)[number];

/** One part of the states, for some boxes. Its findings depend on these fields alone, and not on the method. */
export interface CensusJob {
  readonly method: Method;
  readonly palette: readonly number[];
  readonly part: number;
  readonly boxes: readonly number[];
  /** 0 lists no leaves. */
  readonly listBelow: number;
  /** The least depth at which a leaf is drawn. 0 draws none. */
  readonly sampleFrom: number;
}

export const CENSUS_JOB: JobKind<CensusJob, JobResult> = { name: "census" };
