import type { ThreadJob } from "../jobs/threads.ts";

/** The function that does each kind of job, by the kind's name. A thread loads only those that it is asked for. */
const JOBS: Readonly<Record<string, () => Promise<(input: never) => unknown>>> = {
  generate: async () => (await import("../batch/candidate-job.ts")).tryCandidates,
  count: async () => (await import("../batch/count-job.ts")).countShare,
  census: async () => (await import("../census/cpu/job.ts")).runPackedJob,
  depth: async () => (await import("../census/cpu/job.ts")).runDepthJob,
  huntLeaves: async () => (await import("../census/mine/shallow-leaves.ts")).huntLeaves,
  gradeLeaf: async () => (await import("../census/mine/grade-leaf.ts")).gradeLeaf,
  verifyLeaf: async () => (await import("../census/mine/grade-leaf.ts")).verifyLeaf,
  examine: async () => (await import("../catalog/examine.ts")).examine,
  submission: async () => (await import("../catalog/submission-job.ts")).readSubmission,
  daily: async () => (await import("../catalog/calendar/daily-job.ts")).makeDaily,
  preview: async () => (await import("../print/day-preview.ts")).makePreview,
};

/** The entry point of every thread of a `ThreadPool`. */
export default async function doJob({ name, input, plugins }: ThreadJob): Promise<unknown> {
  if (plugins.length > 0) await (await import("../jobs/plugins.ts")).loadPlugins(plugins);
  return (await JOBS[name]())(input as never);
}
