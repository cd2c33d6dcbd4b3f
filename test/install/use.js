// Uses an installed copy of the package, from the folder that it was installed in. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

const COMMAND = "node_modules/.bin/puzzlewright";
const env = { ...process.env, XDG_DATA_HOME: process.cwd() };
const run = (line, input) => execFileSync(COMMAND, line.split(" "), { env, input, encoding: "utf8", stdio: "pipe" });

const puzzles = ["marupeke", "wang --size 3", "morajai --depth 6"]
  .map((flags) => run(`generate ${flags} --json`))
  .join("");
assert.equal(run("verify -", puzzles), "Verified.\n".repeat(3));
assert.equal(JSON.parse(run("census --colors 0489 --boxes 9999 --threads 2 --json")).solvable, 1393);
assert.throws(() => run("census --colors 04 --engine gpu --db :memory:"), /npm install webgpu/);
assert.equal(JSON.parse(run("atlas --boxes 7777 --json -o atlas.html")).solvable, 64_492_718);
assert.ok(JSON.parse(run("mine --count 1 --pool 8 --max-depth 15 --max-repeats 1 --seed 1 --json")).grade);
run("book - -o book.pdf", puzzles);
assert.match(readFileSync("book.pdf", "latin1"), /^%PDF/);
const ids = run("catalog add - --json", puzzles)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).id);
for (const step of ["accept", "schedule"]) run(`catalog ${step} ${ids.join(" ")}`);

const server = spawn(COMMAND, ["serve", "--port", "0"], { env });
try {
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  assert.equal((await (await fetch(`${url}api/puzzles`)).json()).puzzles.length, 3);
  const [script] = /assets\/index\S+\.js/.exec(await (await fetch(url)).text());
  assert.equal((await fetch(url + script)).status, 200);
} finally {
  server.kill();
}
