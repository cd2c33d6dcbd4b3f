import { describe, expect, test } from "vitest";
import { runJob } from "../src/census/cpu/job.ts";
import { openEngine } from "../src/census/engine.ts";
import { openGpu } from "../src/census/gpu/device.ts";
import { GpuEngine } from "../src/census/gpu/engine.ts";
import { CENSUS_JOB } from "../src/census/job.ts";
import { readScope } from "../src/census/request.ts";
import { ThreadPool } from "../src/jobs/threads.ts";
import { run } from "./command.ts";
import { softwareAdapter } from "./programs.ts";

const adapter = softwareAdapter();
const sorted = ({ tallies, lists }) => [
  tallies.toSorted((a, b) => a.box - b.box),
  lists.map(({ box, depth, states }) => `${box} ${depth} ${states.toSorted()}`).sort(),
];
const jobOf = (request, part) => ({ ...readScope(request), method: "shared", part });

async function onEngine(gpu, policy, job) {
  const notes = [];
  const engine = new GpuEngine(gpu, new ThreadPool(1), {
    open: openGpu,
    mayUseCpu: false,
    onNote: (text) => notes.push(text),
    ...policy,
  });
  try {
    return { findings: sorted(await engine.run(CENSUS_JOB, job)), notes };
  } finally {
    await engine.close();
  }
}

describe.runIf(adapter)("on a software adapter", () => {
  process.env.VK_ICD_FILENAMES = adapter;

  test.each([
    ["--colors", "gray,white,blue", "--list"],
    ["--colors", "black,violet,yellow", "--list-below", "40"],
    ["--colors", "3578", "--boxes", "7777,3335,8573"],
  ])("the GPU engine prints what the CPU does for %s %s", (...request) => {
    const [cpu, gpu] = ["cpu", "gpu"].map((engine) =>
      run(["census", ...request, "--engine", engine, "--db", ":memory:", "--json"], "", { VK_ICD_FILENAMES: adapter }),
    );
    expect([gpu.status, gpu.stdout]).toEqual([0, cpu.stdout]);
    expect(gpu.stderr).toContain("software adapter");
  });

  test("small limits cut the edges into chunks, fold the dispatch, and halve batches whose lists overflow", async () => {
    const gpu = await openGpu();
    const job = jobOf({ colors: ["358"], listBelow: 1_000_000 }, 2);
    const { findings } = await onEngine({ ...gpu, limits: { binding: 70_000, groups: 7 } }, {}, job);
    expect(findings).toEqual(sorted(runJob(job)));
  });

  test("a lost device costs only the job in hand", async () => {
    const gpu = await openGpu();
    const { queue } = gpu.device;
    const submit = queue.submit.bind(queue);
    let submissions = 0;
    queue.submit = (commands) => (++submissions === 3 ? gpu.device.destroy() : submit(commands));
    const job = jobOf({ colors: ["048"], list: true }, 0);
    expect(await onEngine(gpu, {}, job)).toEqual({
      findings: sorted(runJob(job)),
      notes: [expect.stringContaining("Trying that part again")],
    });
  });

  test("a device that stays lost hands over to the CPU, or says how to go on", async () => {
    const job = jobOf({ colors: ["04"] }, 0);
    const open = async () => {
      const gpu = await openGpu();
      gpu.device.destroy();
      return gpu;
    };
    expect((await onEngine(await open(), { open, mayUseCpu: true }, job)).findings).toEqual(sorted(runJob(job)));
    await expect(onEngine(await open(), { open }, job)).rejects.toThrow(/part 0.*‹engine› cpu/);
  });

  test("auto never picks it", async () => {
    const runner = await openEngine("auto", 1, () => {});
    await runner.close();
    expect(runner.name).toBe("1 thread");
  });
});

test.runIf(process.platform === "linux")("without an adapter, gpu says what is missing", () => {
  const { status, stderr } = run(["census", "--colors", "04", "--engine", "gpu", "--db", ":memory:"], "", {
    VK_ICD_FILENAMES: "none.json",
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/no GPU|package webgpu/)]);
});
