import type { CensusJob } from "../src/census/job.ts";
import { type JobResult, packFindings } from "../src/census/result.ts";
import { serveQueue } from "../src/jobs/queue-worker.ts";
import { dealAtlas } from "./recorded.ts";

// A worker's process that answers each job of the whole census at once. Its argument is the URL of Redis.

const nameJob = ({ part, boxes }: CensusJob): string => `${part} ${boxes[0]}`;
const results = new Map<string, JobResult>();
for await (const { job, findings } of dealAtlas()) results.set(nameJob(job), packFindings(findings));

await serveQueue({
  url: process.argv[2],
  slots: 32,
  run: async ({ input }) => results.get(nameJob(input as CensusJob)),
  onNote: (text) => process.send?.(text),
  signal: new AbortController().signal,
});
