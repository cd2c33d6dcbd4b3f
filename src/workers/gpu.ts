import { describeAdapter, findAdapter, openDevice } from "../census/gpu/device.ts";
import type { Report } from "../census/gpu/process.ts";
import { Searcher } from "../census/gpu/searcher.ts";
import type { CensusJob } from "../census/job.ts";

// The process that drives a GPU for `DeviceProcess`. Its one argument is the limits, as JSON.

function report(message: Report): void {
  process.send?.(message);
}

function reportFault({ message }: Error): void {
  report({ fault: message || "the device was lost" });
}

// Ctrl-C reaches this process too, but only its parent knows whether to stop. Exiting could wait for a hung driver.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

const opening = findAdapter().then(async (adapter) => {
  report({ adapter: describeAdapter(adapter) });
  const gpu = await openDevice(adapter, JSON.parse(process.argv[2]));
  return new Searcher({ ...gpu, onProgress: () => report({ busy: true }) });
});
opening.catch(reportFault);

process.on("message", async (job: CensusJob) => {
  try {
    await (await opening).search(job, (batch) => report({ batch }));
    report({ done: true });
  } catch (error) {
    reportFault(error as Error);
  }
});
