import type { JobKind } from "../../jobs/runner.ts";
import type { Leaf } from "./filter.ts";
import { type GradedLeaf, gradeLeaf } from "./grade-leaf.ts";
import { verifyLeaf } from "./verify-leaf.ts";

/** A leaf to grade, or a chosen one to verify. */
export type LeafJob = { readonly leaf: Leaf } | { readonly chosen: GradedLeaf };

export const LEAF_JOB: JobKind<LeafJob, GradedLeaf | null> = { name: "mine" };

export async function runLeafJob(job: LeafJob): Promise<GradedLeaf | null> {
  return "chosen" in job ? verifyLeaf(job.chosen) : gradeLeaf(job.leaf);
}
