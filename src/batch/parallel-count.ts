import { type Count, type CountOptions, DEFAULT_COUNT_LIMIT, type Puzzle } from "../core/contract/puzzle.ts";
import type { JobKind } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import type { CountJob } from "./count-job.ts";

const COUNT_JOB: JobKind<CountJob, Count> = { name: "count" };

/** A count with a share of the search on each thread, for a family that has `countsInShares`. */
export async function countOnThreads(
  puzzle: Puzzle,
  options: CountOptions,
  threads: number,
  deadline: number,
): Promise<Count> {
  const { limit = DEFAULT_COUNT_LIMIT, upToSymmetry } = options;
  const pool = new ThreadPool(threads);
  try {
    const jobs = Array.from({ length: threads }, (_, index) => ({
      puzzle,
      options: { limit, upToSymmetry, share: { index, of: threads } },
      deadline,
    }));
    const shares = await Promise.all(jobs.map((job) => pool.run(COUNT_JOB, job)));
    const solutions = shares.reduce((sum, share) => sum + share.solutions, 0);
    if (solutions >= limit) return { solutions: limit, exact: false };
    return { ...(shares.find(({ exact }) => !exact) ?? { exact: true }), solutions };
  } finally {
    await pool.close();
  }
}
