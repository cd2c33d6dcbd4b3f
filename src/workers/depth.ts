import { type DepthJob, listDepths } from "../census/cpu/backward.ts";
import { takeKernel } from "../census/cpu/job.ts";

export default (job: DepthJob): Uint32Array[] => listDepths(takeKernel(), job);
