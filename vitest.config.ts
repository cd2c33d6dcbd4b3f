import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { bundleTests } from "./test/bundle-plugin.ts";
import { reportMissing } from "./test/programs.ts";

/** Vitest starts the largest files first. These are small and take the longest. */
const SLOWEST = /test\/(web\/app|queue|docs|gpu|census|conformance)\.test/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return sorted.toSorted((a, b) => Number(SLOWEST.test(b.moduleId)) - Number(SLOWEST.test(a.moduleId)));
  }
}

const common = {
  setupFiles: ["test/setup.ts"],
  server: { deps: { external: [/\.cache\/.*\.js$/] } },
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig(({ mode }) => ({
  test: {
    testNamePattern: mode === "quick" ? /^(?!.*\(slow\))/ : undefined,
    // Many of the other tests wait for a browser, a server or a timer, so more workers than cores keep the cores busy.
    maxWorkers: availableParallelism() + (mode === "quick" ? 0 : 1),
    sequence: { sequencer: SlowestFirst },
    reporters: ["default", { onTestRunEnd: reportMissing }],
    projects: [
      {
        // The tests beside the source need no build, no browser and no server.
        plugins: [bundleTests(["piscina", "priority", "built-file"])],
        test: {
          ...common,
          name: "source",
          include: ["src/**/*.test.ts"],
          globalSetup: "test/compile-kernel.ts",
          isolate: false,
        },
      },
      {
        plugins: [bundleTests(["piscina", "priority"])],
        test: {
          ...common,
          name: "built",
          include: ["test/**/*.test.ts"],
        },
      },
    ],
  },
}));
