import { subscribe } from "node:diagnostics_channel";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { runJob, runPackedJob } from "../src/census/cpu/job.ts";
import { openEngine } from "../src/census/engine.ts";
import { ADD_PACKAGE, DEFAULT_LIMITS, findAdapter, openDevice } from "../src/census/gpu/device.ts";
import { GpuEngine } from "../src/census/gpu/engine.ts";
import { runOnDevice } from "../src/census/gpu/findings.ts";
import { DeviceProcess } from "../src/census/gpu/process.ts";
import { Searcher } from "../src/census/gpu/searcher.ts";
import { measureSpeedUp } from "../src/census/gpu/trial.ts";
import { CENSUS_JOB } from "../src/census/job.ts";
import { readScope } from "../src/census/request.ts";
import { unpackTallies } from "../src/census/result.ts";
import { run } from "./command.ts";
import { softwareAdapter } from "./programs.ts";

const adapter = softwareAdapter();
const sorted = ({ tallies, lists }) => ({
  tallies: tallies.toSorted((a, b) => a.box - b.box),
  lists: lists.map(({ box, depth, states }) => `${box} ${depth} ${states.toSorted()}`).sort(),
});
const jobOf = (request, part) => ({ ...readScope(request), method: "shared", part });
const thisThread = { name: "1 thread", slots: 1, run: async (_, job) => runPackedJob(job), close: async () => {} };
const census = (engine, request, driver = adapter) =>
  run(["census", ...request, "--engine", engine, "--db", ":memory:", "--json"], "", { VK_ICD_FILENAMES: driver });

/** A searcher in this process, so that a test can watch its device. */
async function openSearcher(limits) {
  const gpu = await openDevice(await findAdapter(), { ...DEFAULT_LIMITS, ...limits });
  const searcher = new Searcher(gpu);
  const mustEqualCpu = async (job) => {
    const batches = [];
    const findings = await runOnDevice(async (searched) => {
      await searcher.search(searched, (batch) => batches.push(batch));
      return batches;
    }, job);
    expect(sorted(findings)).toEqual(sorted(runJob(job)));
    return batches;
  };
  return { device: gpu.device, mustEqualCpu };
}

test.runIf(process.env.LAVAPIPE)("the GPU engine prints what the CPU does on Mesa's adapter too", () => {
  const request = "--colors black,violet,yellow --list-below 40 --sample 3".split(" ");
  const [cpu, gpu] = ["cpu", "gpu"].map((engine) => census(engine, request, process.env.LAVAPIPE));
  expect(gpu).toMatchObject({ status: 0, stdout: cpu.stdout, stderr: expect.stringMatching(/adapter llvmpipe/) });
});

describe.runIf(adapter)("on a software adapter", () => {
  process.env.VK_ICD_FILENAMES = adapter;

  test.each([
    ["--colors black,violet,yellow --list-below 40 --sample 3", /Computed in .* on the software adapter/],
    ["--colors 04 --boxes 4444", /suit the CPU.*--method shared.*Computed in .* on 1 thread/s],
    ["--colors 04 --boxes 4444 --method shared", /Computed in .* on the software adapter/],
  ])("the GPU engine prints what the CPU does for %s", (request, place) => {
    const [cpu, gpu] = ["cpu", "gpu"].map((engine) => census(engine, request.split(" ")));
    expect(gpu).toMatchObject({ status: 0, stdout: cpu.stdout, stderr: expect.stringMatching(place) });
  });

  describe("under WebGPU's default limits", () => {
    let searcher = {};
    beforeAll(async () => {
      searcher = await openSearcher({ binding: 2 ** 27 });
    });
    afterAll(() => searcher.device.destroy());

    test("the device has no more than those", () => {
      const { maxStorageBufferBindingSize, maxBufferSize, maxStorageBuffersPerShaderStage } = searcher.device.limits;
      expect({ maxStorageBufferBindingSize, maxBufferSize, maxStorageBuffersPerShaderStage }).toEqual({
        maxStorageBufferBindingSize: 2 ** 27,
        maxBufferSize: 2 ** 28,
        maxStorageBuffersPerShaderStage: 8,
      });
    });

    test.each([
      ["white and blue", { colors: ["048"], boxes: [4444, 8080, 48], list: true }, 0],
      ["orange and blue", { colors: ["089"], boxes: [0, 8888, 9080], sample: 1 }, 0],
      ["green and pink", { colors: ["2358"], boxes: [2358, 3388] }, 28],
      ["red", { colors: ["0134"], boxes: [1111] }, 81],
      ["rows of 512 boxes", {}, 161],
    ])("it equals the CPU with %s", (_, request, part) => searcher.mustEqualCpu(jobOf(request, part)));

    test("a second slice of a part does not build its graph again", async () => {
      const [first, second] = [[3333], [5555, 3535]].map((boxes) => jobOf({ colors: ["35"], boxes }, 2));
      const binds = vi.spyOn(searcher.device, "createBindGroup");
      await searcher.mustEqualCpu(first);
      const withGraph = binds.mock.calls.splice(0).length;
      await searcher.mustEqualCpu(second);
      expect(binds.mock.calls.length).toBeLessThan(withGraph);
    });
  });

  test("tiny limits cut the edges, dispatches and submissions, and narrow batches whose lists overflow", async () => {
    const [binding, listBelow] = [140_000, 900];
    const { device, mustEqualCpu } = await openSearcher({ binding, groups: 7, submission: 8192 });
    const submits = vi.spyOn(device.queue, "submit");
    const job = jobOf({ colors: ["358"], listBelow, sample: 1 }, 2);
    const batches = await mustEqualCpu({ ...job, boxes: job.boxes.slice(0, 40) });
    expect(batches[0].boxCount).toBeLessThan(Math.floor(binding / 4 / listBelow));
    expect(submits.mock.calls.length).toBeGreaterThan(100 * batches.length);
    await mustEqualCpu({ ...job, boxes: [3333], listBelow: 1_000_000 });
    device.destroy();
  });

  test("a device that lacks the memory gets narrower rows, and a lost one rejects", async () => {
    const { device, mustEqualCpu } = await openSearcher({});
    const pop = device.popErrorScope.bind(device);
    let pops = 0;
    device.popErrorScope = () => pop().then((error) => (++pops === 2 ? { message: "out of memory" } : error));
    const job = jobOf({ colors: ["358"] }, 2);
    expect((await mustEqualCpu(job)).map(({ lanes }) => lanes)).toEqual([64, 32]);
    device.destroy();
    await expect(mustEqualCpu(job)).rejects.not.toHaveProperty("name", "AssertionError");
  });

  test.each([
    ["crashes", "SIGKILL", "driver crashed"],
    ["hangs", "SIGSTOP", "has not answered for 2 s"],
  ])("a driver that %s costs one note, and its jobs run on a fresh device", async (_, signal, cause) => {
    const [notes, children] = [[], []];
    subscribe("child_process", ({ process }) => children.push(process));
    const policy = { reopen: DeviceProcess.open, mayUseCpu: false, onNote: (text) => notes.push(text) };
    // On a busy machine, the process may take longer than this deadline to start.
    const device = await vi.waitFor(() => DeviceProcess.open({ silence: 2 }), { timeout: 60_000 });
    const engine = new GpuEngine(device, thisThread, policy);
    const jobs = [2, 1].map((part) => jobOf({ colors: ["35"] }, part));
    const results = Promise.all(jobs.map((job) => engine.run(CENSUS_JOB, job)));
    const driver = children.at(-1);
    driver.kill(signal);
    const found = (await results).map(({ tallies, lists }) => sorted({ tallies: unpackTallies(tallies), lists }));
    expect(found).toEqual(jobs.map(runJob).map(sorted));
    expect(notes).toEqual([expect.stringMatching(`^the GPU failed on part 2: .*${cause}.*Trying that part again`)]);
    expect(driver.signalCode).toBe("SIGKILL");
    await engine.close();
  });

  test("auto never picks it", async () => {
    const runner = await openEngine("auto", 1, () => {});
    await runner.close();
    expect(runner.name).toBe("1 thread");
  });
});

describe("with a made-up card", () => {
  const job = jobOf({ colors: ["04"] }, 0);
  const card = (run) => ({ name: "the GPU X", isSoftware: false, run, close: () => {} });
  const broken = card(() => Promise.reject(new Error("lost")));

  test("a device that stays lost hands over to the CPU, or says how to go on", async () => {
    const reopen = vi.fn(async () => broken);
    const [auto, forced] = [true, false].map(
      (mayUseCpu) => new GpuEngine(broken, thisThread, { reopen, mayUseCpu, onNote: () => {} }),
    );
    expect(await auto.run(CENSUS_JOB, job)).toEqual(runPackedJob(job));
    expect(auto.name).toBe("1 thread");
    expect(reopen.mock.calls.map(([limits]) => limits.submission)).toEqual([2 ** 21, 2 ** 19]);
    await expect(forced.run(CENSUS_JOB, job)).rejects.toThrow(/part 0: lost.*‹engine› cpu/);
  });

  test("backward jobs go to the threads, and the engine's name says so", async () => {
    const engine = new GpuEngine(card(runJob), thisThread, {});
    for (const method of ["shared", "backward"]) await engine.run(CENSUS_JOB, { ...job, method });
    expect(engine.name).toBe("the GPU X and 1 thread");
  });

  test("the timing weighs the card against all the threads together", async () => {
    const clock = vi.spyOn(performance, "now");
    // The thread and the card start at 0. The thread ends at 800, and the card at 200.
    for (const time of [0, 0, 800, 200]) clock.mockReturnValueOnce(time);
    const finish = async () => {};
    const onCard = vi.fn(finish);
    expect(await measureSpeedUp(card(onCard), { slots: 16, run: finish }, 100)).toBe(4);
    expect(onCard).toHaveBeenCalledTimes(1 + 16);
    clock.mockRestore();
  });

  test.each([
    ["auto takes a card that wins the timing", "auto", card(async () => {}), 100, true],
    ["auto leaves a card that fails the timing", "auto", broken, 100, false],
    ["auto opens no device for a short census", "auto", undefined, 5, false],
    ["gpu takes a card for a few boxes if it wins the timing", "gpu", card(async () => {}), 100, true],
    ["gpu leaves a short census of a few boxes to the threads", "gpu", broken, 5, false],
  ])("%s", async (_, engine, device, seconds, isTaken) => {
    const open = vi.fn(async () => device);
    const runner = await openEngine(engine, 1, () => {}, { boxCount: 1, seconds, isFewBoxes: true }, open);
    await runner.close();
    expect({ isTaken: runner instanceof GpuEngine, opened: open.mock.calls.length }).toEqual({
      isTaken,
      opened: device ? 1 : 0,
    });
  });
});

test("without the package, a long census says once that a card could help, and a short one does not", async () => {
  const open = () => Promise.reject(new Error(`Add it with ${ADD_PACKAGE}.`));
  const notes = [];
  for (const seconds of [5, 100])
    await (await openEngine("auto", 1, (text) => notes.push(text), { boxCount: 99, seconds }, open)).close();
  expect(notes).toEqual([expect.stringMatching(/card could .*npm install webgpu/)]);
});

test("a package that does not load is named as the cause, and not the driver", () => {
  const refuse = `process.dlopen = ((open) => (module, file) => {
    if (file.endsWith('dawn.node')) throw new Error('libc.so.6: version GLIBC_2.34 not found');
    return open(module, file);
  })(process.dlopen)`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(refuse)}`;
  const { status, stderr } = run(["census", "--colors", "04", "--engine", "gpu", "--db", ":memory:"], "", {
    NODE_OPTIONS,
  });
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/webgpu does not load.*GLIBC_2.34.*needs glibc/),
  });
  expect(stderr).not.toContain("driver");
});

test.runIf(process.platform === "linux")("without an adapter, gpu says what is missing", () => {
  const { status, stderr } = run(["census", "--colors", "04", "--engine", "gpu", "--db", ":memory:"], "", {
    VK_ICD_FILENAMES: "none.json",
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/no GPU|package webgpu/) });
});
