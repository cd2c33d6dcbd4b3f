// A client on a thread of its own, so that the load which the benchmark makes does not delay its clock.
// It reads some addresses in turn, and answers each message with the seconds that the reads since the last one took.
import { setTimeout as sleep } from "node:timers/promises";
import { workerData as addresses, parentPort } from "node:worker_threads";

const times = [];
parentPort.on("message", () => parentPort.postMessage(times.splice(0)));
for (let k = 0; ; k++) {
  const started = performance.now();
  const response = await fetch(addresses[k % addresses.length]);
  if (!response.ok) throw new Error(`status ${response.status}`);
  await response.json();
  times.push((performance.now() - started) / 1000);
  // Without a pause it would fill a core itself.
  await sleep(5);
}
