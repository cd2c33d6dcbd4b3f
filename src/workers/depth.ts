import { type DepthJob, listDepths } from "../census/cpu/backward.ts";
import { loadKernel } from "../census/cpu/thread-kernel.ts";

export default (job: DepthJob): Uint32Array[] => listDepths(loadKernel(), job);
