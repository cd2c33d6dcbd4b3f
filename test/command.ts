import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, vi } from "vitest";

export const CLI = resolve("dist/cli.js");

/** A folder of this test file's own, which is also the command's home and working folder. */
export const scratch = mkdtempSync(join(tmpdir(), "puzzlewright-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const place = { cwd: scratch, env: { ...process.env, HOME: scratch, XDG_DATA_HOME: scratch } };

/** A run's status and output, with `json` for its lines of JSON. */
export const describeRun = (result) => ({
  ...result,
  get json() {
    return result.stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  },
});

/** Runs the built command in a process of its own. */
export function run(args, input = "", env = {}) {
  const options = { ...place, env: { ...place.env, ...env }, input, encoding: "utf8", maxBuffer: 2 ** 28 };
  return describeRun(spawnSync(process.execPath, [CLI, ...args], options));
}

export function start(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { ...place, env: { ...place.env, ...env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...output })));
  return { child, ended, output };
}

export const TOKEN = "a token for tests";

/** The built server, on a free port. `call` gives a route's status and JSON. */
export async function serve(args) {
  const server = start(["serve", "--port", "0", ...args], { PUZZLEWRIGHT_TOKEN: TOKEN });
  const url = await vi.waitUntil(() => /http\S+/.exec(server.output.stdout)?.[0], { timeout: 120_000 });
  async function call(route, body, init = {}) {
    const headers = route.startsWith("review/") ? { Authorization: `Bearer ${TOKEN}` } : {};
    const posted = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
    // `run` blocks this process, which would then not notice that the server has closed an idle connection.
    const closing = { Connection: "close", ...(init.headers ?? headers) };
    const response = await fetch(`${url}api/${route}`, { ...posted, ...init, headers: closing });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const stop = (signal = "SIGTERM") => server.child.kill(signal) && server.ended;
  return { ...server, url, call, stop };
}
