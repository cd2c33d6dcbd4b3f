import { expect, test } from "vitest";
import { call } from "../../test/call.ts";
import { made } from "../../test/stock.ts";

test("a puzzle's seed makes that puzzle again, and none of the rest of its batch", async () => {
  const batch = await made("marupeke", { size: 6, count: 4, seed: "secret" });
  expect(JSON.stringify(batch)).not.toContain("secret");
  for (const puzzle of batch) {
    const [first, ...rest] = await made("marupeke", { size: 6, count: 4, seed: puzzle.seed });
    expect(first).toEqual(puzzle);
    for (const other of rest) expect(batch.map(({ rows }) => rows)).not.toContainEqual(other.rows);
  }
});

test("a batch without a seed says how to repeat it", async () => {
  const line = "generate marupeke --size 5 --count 2 --threads 1 --json";
  const { stdout, stderr } = await call(line);
  const [flag, seed] = /--seed (\w+)/.exec(stderr);
  expect(stdout).not.toContain(seed);
  expect((await call(`${line} ${flag}`)).stdout).toBe(stdout);
});

test("each starter recipe has a fresh seed", async () => {
  const readSeed = async () => /^seed: (\w{32})$/m.exec((await call("book --init")).stdout)[1];
  expect(await readSeed()).not.toBe(await readSeed());
});

test("a recipe without a seed draws one and says how to repeat it, whatever its line ends (slow)", async () => {
  const recipe =
    "title: T\nintroduction: |\n  One.\n\n  Two.\nchapters:\n  - family: marupeke\n    size: 6\n    stars: 1\n    count: 1\n";
  async function make(text) {
    const { stdout, stderr } = await call("book --recipe - --threads 1 --phrases --save-puzzles saved.jsonl", text);
    expect(stdout).toContain("words:");
    return { line: /seed: \w+/.exec(stderr)?.[0], rows: (await call("convert saved.jsonl --to rows")).stdout };
  }
  const [first, second] = [await make(recipe), await make(recipe)];
  expect(second.rows).not.toBe(first.rows);
  expect(await make(`${recipe}${first.line}`.replaceAll("\n", "\r"))).toEqual({ rows: first.rows });
});

test("a recipe on standard input has a limit", async () => {
  const result = await call("book --recipe - -o book.pdf", "# a remark\n".repeat(200_000));
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/1 MB/) });
});
