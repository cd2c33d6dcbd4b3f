import { defineConfig } from "vitest/config";

import { bundleTests } from "./test/bundle-plugin.ts";

export default defineConfig({
  plugins: [bundleTests],
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait for a browser, a server or a timer, so more workers than cores keep the cores busy.
    maxWorkers: "150%",
  },
});
