import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call } from "./call.ts";
import { CLI, scratch } from "./command.ts";

const PUZZLES = (await call(["generate", "marupeke", "--count", "60", "--seed", "1", "--json"])).stdout;
writeFileSync(join(scratch, "puzzles.jsonl"), PUZZLES);
await call(["catalog", "add", "puzzles.jsonl", "--db", "full.db"]);

/** Runs the command in a shell, as `pw`. */
const shell = (line) =>
  spawnSync("bash", ["-c", `pw() { "${process.execPath}" $CAP "${CLI}" "$@"; }; ${line}`], {
    cwd: scratch,
    encoding: "utf8",
    timeout: 250_000,
    env: { ...process.env, XDG_DATA_HOME: scratch },
  });

function expectOneError({ status, stderr }, says) {
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(says)]]);
}

const wang = (fields) =>
  JSON.stringify({ family: "wang", width: 1, height: 1, pieces: [{ sides: [0, 0, 0, 0] }], ...fields });

describe("input past a limit is refused within a heap of 64 MB", () => {
  test.each([
    ["a Marupeke board", `${".".repeat(65)}\n`.repeat(65), /64/],
    ["a Wang board", wang({ width: 1e9, height: 1e9 }), /32/],
    ["pieces", wang({ pieces: Array(4097).fill({ sides: [0, 0, 0, 0] }) }), /4,096/],
    ["colours", wang({ pieces: Array.from({ length: 1025 }, (_, color) => ({ sides: [color, 0, 0, 0] })) }), /1,024/],
    ["nesting", `{"family":"wang","pieces":${"[".repeat(500_000)}}`, /32/],
    [
      "presses",
      JSON.stringify({
        family: "morajai",
        tiles: Array(9).fill("red"),
        goals: ["red"],
        solution: Array(10_001).fill(1),
      }),
      /10,000/,
    ],
  ])("%s", (_, text, says) => {
    writeFileSync(join(scratch, "large.txt"), text);
    expectOneError(shell("CAP=--max-old-space-size=64 pw solve large.txt"), says);
  });

  test.each(["yes O.X", "yes O | tr -d '\\n'", "(echo '{\"rows\":['; yes '\"O\",')"])(
    "the endless text of %s",
    (source) => {
      expectOneError(
        shell(`( ${source} ) 2>/dev/null | CAP=--max-old-space-size=64 pw solve -`),
        /past the limit of (1 MB|64x64)/,
      );
    },
  );
});

const WRITERS = [
  "render puzzles.jsonl -o out/kept.svg",
  "book puzzles.jsonl -o out/kept.pdf",
  "atlas -o out/kept.html",
  "atlas --top all -o out/kept.parquet",
  "census --colors 02378 --db :memory: -o out/kept.csv",
  "catalog export --db full.db -o out/kept.jsonl",
  "publish --db full.db -o out/site",
];

// A limit on the size of files stands in for a full disk. SQLite's shared memory file takes 32 kB.
test.each(WRITERS)("with no room, %s keeps the old file and leaves no other", (line) => {
  const kept = /kept\.\w+/.exec(line) ?? [];
  shell(`rm -rf out; mkdir out; for name in ${kept}; do echo old > out/$name; done`);
  const { status, stderr } = shell(
    `trap '' XFSZ; ulimit -f 32; pw ${line.replace("puzzles.jsonl", "puzzles.jsonl puzzles.jsonl")}`,
  );
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([
    2,
    expect.stringMatching(/^puzzlewright: cannot write out/),
  ]);
  expect(
    readdirSync(join(scratch, "out")).map((name) => [name, readFileSync(join(scratch, "out", name), "utf8")]),
  ).toEqual([...kept].map((name) => [name, "old\n"]));
});

test("with no room, a catalog keeps what it has acknowledged", async () => {
  const result = shell("trap '' XFSZ; ulimit -f 400; pw catalog add puzzles.jsonl --json --db tight.db");
  expectOneError(result, /database.*(disk|room)/);
  const ids = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);
  expect(ids((await call(["catalog", "list", "--json", "--db", "tight.db"])).stdout)).toEqual(ids(result.stdout));
});

test.runIf(existsSync("/dev/full"))("a full standard output ends with one error", () => {
  expectOneError(shell("pw solve puzzles.jsonl > /dev/full"), /cannot write the output/);
});

// Root may write anywhere but in /proc.
test.each([...WRITERS, "catalog add puzzles.jsonl --db out/new.db"])(
  "in a read-only folder, %s ends with one error",
  async (line) => {
    const folder = process.getuid() === 0 ? "/proc/sys" : join(scratch, "locked");
    if (!existsSync(folder)) chmodSync(mkdirSync(folder, { recursive: true }), 0o555);
    const { status, stderr } = await call(line.replace("out/", `${folder}/`));
    expect([status, stderr.trim().split("\n").at(-1)]).toEqual([
      2,
      expect.stringMatching(/^puzzlewright: cannot (write|use) /),
    ]);
  },
);

test.each([
  "generate marupeke --count 1000000",
  "atlas --json",
  "catalog export --db full.db",
  "catalog list --json --db full.db",
])("a closed pipe ends %s quietly", (line) => {
  expect(shell(`set -o pipefail; pw ${line} | head -c 1 > /dev/null`)).toMatchObject({
    status: 0,
    stderr: expect.not.stringMatching(/puzzlewright:|Error/),
  });
});
