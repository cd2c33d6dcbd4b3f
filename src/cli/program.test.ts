import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call } from "../../test/call.ts";
import { scratch } from "../../test/command.ts";

const BOX = "P../.YY/.YY:Y";

test.each([
  [["solve", BOX], 0, /Solved in 9 presses: 1 4 6 8 4 8 4 4 4/],
  [["solve", BOX, "--numpad", "--explain"], 0, /7 4 6 2 4 2 4 4 4.*1\. Press 7 \(pink\)/s],
  [["solve", "trading", "post"], 0, /9 presses/],
  [["solve", "-P-/-YY/-YY:Y"], 0, /Solved in/],
  [["solve", "YYY/YYY/YYY:P"], 1, /no tile is pink/],
  [["count", "YYY/YYY/YYY:P"], 0, /^0 shortest solutions/],
  [["count", BOX, "--limit", "10"], 0, /At least 10/],
  [["verify", BOX, "--solution", "1468"], 1, /can still be won, in 5 presses/],
  [["solve", "O.B/RVR/KWY:Y.OK", "--timeout", "0.001"], 3, /Undecided/],
  [["rules"], 0, /Pink turns/],
])("%j exits %i", async (args, exit, says) => {
  const { status, stdout } = await call(args);
  expect(stdout).toMatch(says);
  expect(status).toBe(exit);
});

test.each([
  [["solve", "missing.txt"], /no file missing.txt/],
  [["solve", scratch], /folder/],
  [["solve", BOX, "--timeout", "soon"], /--timeout/],
  [["solve", BOX, "--explian"], /--explain/],
  [["solve", BOX, "--family", "moraja"], /morajai/],
  [["convert", BOX, "--to", "leters"], /letters/],
  [["render", BOX, "-o", "box.gif"], /\.svg, \.png or \.pdf/],
  [["render", BOX, "-o", "nowhere/box.svg"], /cannot write nowhere/],
  [["verify", BOX, "--solution", "1 0"], /press 2/],
  [["generate", "--draft", "ring.txt"], /name the family before the options: generate marupeke, wang or morajai/],
  [["generate", "marupeke", "ring.txt"], /Give a draft as --draft FILE/],
  [["generate", "marupeke", "--star", "2"], /--stars/],
  [["census", "--boxes", "77777"], /not a box/],
  [["census", "--colors", "gray,red,white"], /Add black/],
  [["census", "--memory", "100M"], /needs [\d,]+ MB/],
])("%j gets one line and exit 2", async (args, says) => {
  const { status, stdout, stderr } = await call(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(says);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("a picture is headed by the puzzle's name and author", async () => {
  const puzzle = { family: "marupeke", rows: ["X#.O", "....", "X.O.", "...O"], name: "Ring", author: "Ann" };
  expect((await call("render -", JSON.stringify(puzzle))).stdout).toContain(">Ring, by Ann</text>");
});

test("the catalog says when it is new, what a puzzle waits for, and when there is nothing to fill", async () => {
  const added = await call("catalog add X#.O/..../X.O./...O --json --db first.db");
  expect(added.stderr).toContain("Started a new catalog in first.db.");
  const { id } = JSON.parse(added.stdout);
  expect((await call(`catalog schedule ${id} --db first.db`)).stderr).toContain("Accept it first");
  await call(`catalog accept ${id} --db first.db`);
  await call(`catalog schedule ${id} --date 2999-01-01 --db first.db`);
  const { stderr } = await call("catalog schedule --fill 1 --date 2999-01-01 --family marupeke --db first.db");
  expect(stderr).toBe("Those days have their puzzles already.\n");
});

test("a bad puzzle among many is reported by line, and the rest are answered", async () => {
  writeFileSync(join(scratch, "many.txt"), `${BOX}\nP../.YY/.Y:Y\nYYY/YYY/YYY:P\n`);
  const { status, json } = await call(["solve", "many.txt", "--json"]);
  expect(json).toMatchObject([
    { depth: 9 },
    { error: expect.stringContaining("many.txt:2: row 3") },
    { status: "unsolvable" },
  ]);
  expect(status).toBe(2);
});

test("commands pipe into each other", async () => {
  const { status, json } = await call(["solve", "-", "--json"], (await call(["list", "morajai", "--json"])).stdout);
  expect([status, json.length, Math.max(...json.map(({ depth }) => depth))]).toEqual([0, 71, 20]);
});

test("--all streams each shortest solution", async () => {
  expect(new Set((await call(["solve", BOX, "--all"])).stdout.trim().split("\n")).size).toBe(54);
});

test("a name stays text in a picture and on a terminal", async () => {
  const puzzle = JSON.stringify({ ...(await call(["convert", BOX])).json[0], name: "<script>é\u001b[2J" });
  expect((await call(["solve", "-"], puzzle)).stdout).not.toContain("\u001b");
  for (const file of ["a.svg", "a.pdf"])
    expect((await call(["render", "-", "--solved", "-o", file], puzzle)).status).toBe(0);
  expect(readFileSync(join(scratch, "a.svg"), "utf8")).toContain("&#60;script&#62;é [2J");
  expect(readFileSync(join(scratch, "a.pdf"), "latin1")).toMatch(/^%PDF.*DejaVuSans.*%%EOF/s);
});
