#!/usr/bin/env node
// Starts the benchmarks. A checkout builds first and runs any of them. The packed package has only `gpu`, ready built.
import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const options = { cwd: fileURLToPath(new URL("..", import.meta.url)), stdio: "inherit" };
const isCheckout = existsSync(new URL("main.ts", import.meta.url));
if (isCheckout) execSync("npm run --silent build", options);
const program = isCheckout ? ["--import", "tsx", "bench/main.ts"] : ["dist/bench.js"];
process.exitCode = spawnSync(process.execPath, [...program, ...process.argv.slice(2)], options).status ?? 1;
