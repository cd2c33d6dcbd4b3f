import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { bundleTests } from "./test/bundle-plugin.ts";

/** Vitest starts the largest files first. These are small and take the longest. */
const SLOWEST = /test\/(web\/app|queue|docs)\.test/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return sorted.toSorted((a, b) => Number(SLOWEST.test(b.moduleId)) - Number(SLOWEST.test(a.moduleId)));
  }
}

export default defineConfig({
  plugins: [bundleTests],
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    sequence: { sequencer: SlowestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait for a browser, a server or a timer, so more workers than cores keep the cores busy.
    maxWorkers: "150%",
  },
});
