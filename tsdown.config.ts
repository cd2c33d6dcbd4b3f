import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    marupeke: "src/families/marupeke/index.ts",
    wang: "src/families/wang/index.ts",
    morajai: "src/families/morajai/index.ts",
    grid: "src/core/grid/index.ts",
    verify: "src/verify/index.ts",
    census: "src/census/index.ts",
    workshop: "src/batch/index.ts",
    "generate-worker": "src/workers/generate.ts",
    cli: "src/cli/main.ts",
    "graph-worker": "src/workers/graph.ts",
    "gpu-probe": "src/workers/gpu-probe.ts",
    "mine-worker": "src/workers/mine.ts",
    catalog: "src/catalog/index.ts",
    "examine-worker": "src/workers/examine.ts",
    "regrade-worker": "src/workers/regrade.ts",
    "daily-worker": "src/workers/daily.ts",
    "census-worker": "src/workers/census.ts",
  },
  fixedExtension: false,
  dts: true,
});
