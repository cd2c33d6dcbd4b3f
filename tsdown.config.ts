import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    morajai: "src/morajai/index.ts",
    verify: "src/verify/index.ts",
    census: "src/census/index.ts",
    cli: "src/cli/main.ts",
    "census-worker": "src/census/worker.ts",
  },
  fixedExtension: false,
  dts: true,
});
