import { DepthGatherer, type DepthStates, planDepthJobs } from "../../census/atlas/depth-plan.ts";
import { listDepths } from "../../census/cpu/backward.ts";
import { type Kernel, startKernel } from "../../census/cpu/load-kernel.ts";
import type { BoxTable } from "../../census/table.ts";
import { grouped, percent } from "../../core/words.ts";
import { COLORS } from "../../families/morajai/colors.ts";
import { serveTasks, type Tell } from "../work/serve.ts";

// The worker that runs the census's backward search for the Atlas page.

async function fetchKernel(): Promise<Kernel> {
  try {
    const response = await fetch(new URL("../../../dist/census.wasm", import.meta.url));
    // A host that does not know WebAssembly's media type would make a streaming compile fail.
    return startKernel(await WebAssembly.compile(await response.arrayBuffer()));
  } catch {
    throw new Error("the search did not load. Check your connection.");
  }
}

export const ATLAS_TASKS = {
  /**
   * Searches part by part until it has all the states of `depth`. It gives those, and those of any other depth from
   * `from` down that it happens to have whole by then.
   */
  async listStates(tell: Tell, table: BoxTable, from: number, depth: number): Promise<DepthStates[]> {
    const kernel = await fetchKernel();
    const jobs = planDepthJobs(table, [...COLORS.keys()], [from, table.maxDepth]);
    const gatherers = table.depths.slice(from).map((_, k) => new DepthGatherer(table, from + k));
    const wanted = gatherers[depth - from];
    const whole = jobs.reduce((sum, { size }) => sum + size, 0);
    let searched = 0;
    for (const job of jobs) {
      for (const [k, marked] of listDepths(kernel, job).entries()) gatherers[k].add(marked);
      if (wanted.isComplete) break;
      searched += job.size;
      tell(`${grouped(wanted.found)} of ${grouped(table.depths[depth])} found, ${percent(searched / whole)} searched`);
    }
    return gatherers.filter((one) => one === wanted || one.isComplete).map((one) => one.finish());
  },
};

serveTasks(ATLAS_TASKS);
