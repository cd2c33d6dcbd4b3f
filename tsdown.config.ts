import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type UserConfig } from "tsdown";

/** SQLite, msgpackr and BullMQ, with their dependencies. Installing any would bring an install script, which pnpm refuses. */
const VENDORED = [
  ...["@photostructure/sqlite", "node-gyp-build"],
  ...["msgpackr", "bullmq", "cron-parser", "luxon", "node-abort-controller", "semver", "tslib"],
];

const library: UserConfig = {
  entry: {
    index: "src/index.ts",
    marupeke: "src/families/marupeke/index.ts",
    wang: "src/families/wang/index.ts",
    morajai: "src/families/morajai/index.ts",
    grid: "src/core/grid/index.ts",
    conformance: "src/conformance/index.ts",
    verify: "src/verify/index.ts",
    census: "src/census/index.ts",
    workshop: "src/batch/index.ts",
    book: "src/print/index.ts",
    "element-types": "src/web/element/types.ts",
    cli: "src/cli/main.ts",
    bench: "bench/packed.ts",
    catalog: "src/catalog/index.ts",
    "job-worker": "src/workers/jobs.ts",
    "gpu-process": "src/workers/gpu.ts",
    "task-process": "src/server/tasks/process.ts",
    "writer-worker": "src/workers/writer.ts",
    "plugin-hooks": "src/jobs/plugin-hooks.ts",
  },
  // The bundled libraries' ES modules in plain JavaScript, which run in a browser and load no native addon.
  alias: Object.fromEntries([
    ["bullmq", resolve("node_modules/bullmq/dist/esm/index.js")],
    ["msgpackr$", resolve("node_modules/msgpackr/index.js")],
    ["jsonc-parser", resolve("node_modules/jsonc-parser/lib/esm/main.js")],
  ]),
  fixedExtension: false,
  dts: true,
  deps: {
    // Whoever imports the package resolves this, to suit Node or a bundler.
    neverBundle: ["#cadical"],
    // Every command loads this, and its many small files would slow its start.
    alwaysBundle: ["jsonc-parser"],
    onlyBundle: ["jsonc-parser", ...VENDORED],
  },
  copy: [
    ...VENDORED.map((name) => ({ from: `node_modules/${name}/LICENSE*`, to: `dist/licenses/${name}` })),
    { from: "node_modules/@photostructure/sqlite/prebuilds", to: "dist" },
  ],
  plugins: [
    {
      // SQLite looks for its binaries in the folder above its module. Here they are in dist/, beside it.
      name: "find-sqlite-binaries",
      transform: (code, id) =>
        /photostructure.sqlite.dist/.test(id) ? code.replace('join(_dirname(), "..")', "_dirname()") : null,
    },
  ],
};

/** CaDiCaL in one module that names no other file and nothing of Node's. */
const portableSolver: UserConfig = {
  entry: "src/verify/portable-cadical.ts",
  platform: "browser",
  dts: false,
  minify: true,
  deps: { alwaysBundle: [/^cadical-wasm/] },
  banner: `/*! ${readFileSync("node_modules/cadical-wasm/LICENSE", "utf8")}*/`,
  plugins: [
    {
      // Bundlers try to resolve what the Emscripten loader names, even in branches that never run.
      name: "omit-file-loading",
      transform: (code, id) =>
        /cadical-wasm.dist.cadical\.js$/.test(id)
          ? code
              .replaceAll("if (ENVIRONMENT_IS_NODE)", "if (false)")
              .replaceAll(/new URL\("cadical\.wasm", import\.meta\.url\)\.href|import\.meta\.url/g, '""')
          : null,
    },
    {
      name: "gzip",
      load(id) {
        if (!id.endsWith("?gzip")) return;
        return `export default "${gzipSync(readFileSync(id.replace(/\?gzip$/, "")), { level: 9 }).toString("base64")}"`;
      },
    },
  ],
};

export default defineConfig([library, portableSolver]);
