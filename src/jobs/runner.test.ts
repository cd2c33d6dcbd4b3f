import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { runChains, runJobs } from "./runner.ts";

const runnerOf = (run) => ({ slots: 2, run: (_, input) => run(input), close: async () => {} });

async function outputs(...args) {
  const all = [];
  for await (const { output } of runJobs(...args)) all.push(output);
  return all;
}

test("every job is run once, with few under way", async () => {
  let [running, most] = [0, 0];
  const runner = runnerOf(async (input) => {
    most = Math.max(most, ++running);
    await setTimeout(input % 3);
    running--;
    return -input;
  });
  expect((await outputs(runner, {}, [1, 2, 3, 4, 5, 6, 7])).sort()).toEqual([-1, -2, -3, -4, -5, -6, -7]);
  expect(most).toBe(3);
});

test("a failed job or an abort ends the run without waiting for the rest", async () => {
  const runner = runnerOf((input) => (input ? new Promise(() => {}) : Promise.reject(new Error("broken"))));
  await expect(outputs(runner, {}, [1, 0, 1])).rejects.toThrow("broken");
  await expect(outputs(runner, {}, [1], AbortSignal.timeout(5))).rejects.toThrow(/abort/);
});

test("a chain stays on its thread, and a free thread joins the longest", async () => {
  const threads = [0, 1].map(() => ({ isBusy: false, done: [] }));
  const runner = runnerOf(async (job) => {
    const thread = threads.find(({ isBusy }) => !isBusy);
    thread.isBusy = true;
    await setTimeout(1);
    thread.done.push(job);
    thread.isBusy = false;
  });
  for await (const _ of runChains(runner, {}, [[..."abcdefg"], [..."XY"], ["1"]]));
  expect(threads.map(({ done }) => done.join(""))).toEqual(["abcdf", "XY1eg"]);
});
