import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    marupeke: "src/marupeke/index.ts",
    wang: "src/wang/index.ts",
    morajai: "src/morajai/index.ts",
    verify: "src/verify/index.ts",
    census: "src/census/index.ts",
    workshop: "src/workshop/index.ts",
    "generate-worker": "src/workshop/worker.ts",
    cli: "src/cli/main.ts",
    "graph-worker": "src/census/gpu/graph.ts",
    "gpu-probe": "src/census/gpu/probe.ts",
    "mine-worker": "src/census/mine/assay.ts",
    catalog: "src/workshop/catalog/index.ts",
    "examine-worker": "src/workshop/examine-worker.ts",
    "regrade-worker": "src/workshop/regrade-worker.ts",
    "daily-worker": "src/workshop/daily-worker.ts",
    "census-worker": "src/census/worker.ts",
  },
  fixedExtension: false,
  dts: true,
});
