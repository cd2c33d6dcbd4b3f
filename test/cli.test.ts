import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, run, scratch, start } from "./command.ts";

const BOX = "P../.YY/.YY:Y";

test("the demo solves real boxes, computes a census and stores nothing", () => {
  const { status, stdout } = run(["demo"]);
  expect(status).toBe(0);
  expect(stdout).toContain("Solved in 9 presses");
  expect(stdout).toContain("475,182,731 pairs are solvable");
  expect(readdirSync(scratch)).toEqual([]);
});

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
])("%j exits %i", (args, exit, says) => {
  const { status, stdout } = run(args);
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
  [["census", "--boxes", "77777"], /not a box/],
  [["census", "--colors", "gray,red,white"], /Add black/],
  [["census", "--memory", "100M"], /needs [\d,]+ MB/],
])("%j gets one line and exit 2", (args, says) => {
  const { status, stdout, stderr } = run(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(says);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("a bad puzzle among many is reported by line, and the rest are answered", () => {
  writeFileSync(join(scratch, "many.txt"), `${BOX}\nP../.YY/.Y:Y\nYYY/YYY/YYY:P\n`);
  const { status, json } = run(["solve", "many.txt", "--json"]);
  expect(json).toMatchObject([
    { depth: 9 },
    { error: expect.stringContaining("many.txt:2: row 3") },
    { status: "unsolvable" },
  ]);
  expect(status).toBe(2);
});

test("commands pipe into each other", () => {
  const { status, json } = run(["solve", "-", "--json"], run(["list", "morajai", "--json"]).stdout);
  expect([status, json.length, Math.max(...json.map(({ depth }) => depth))]).toEqual([0, 71, 20]);
});

test("--all streams each shortest solution, and a closed pipe ends it quietly", async () => {
  expect(new Set(run(["solve", BOX, "--all"]).stdout.trim().split("\n")).size).toBe(54);
  const { child, ended } = start(["solve", "O.B/RVR/KWY:Y.OK", "--all"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a puzzle is answered before the input ends", async () => {
  const { child, ended } = start(["count", "-", "--json"]);
  child.stdin.write(`${BOX}\n`);
  child.stdout.once("data", () => child.stdin.end());
  expect(JSON.parse((await ended).stdout)).toEqual({ solutions: 54, exact: true });
});

test("a name stays text in a picture and on a terminal", () => {
  const puzzle = JSON.stringify({ ...run(["convert", BOX]).json[0], name: "<script>é\u001b[2J" });
  expect(run(["solve", "-"], puzzle).stdout).not.toContain("\u001b");
  for (const file of ["a.svg", "a.pdf"]) expect(run(["render", "-", "--solved", "-o", file], puzzle).status).toBe(0);
  expect(readFileSync(join(scratch, "a.svg"), "utf8")).toContain("&#60;script&#62;é [2J");
  expect(readFileSync(join(scratch, "a.pdf"), "latin1")).toMatch(/^%PDF.*DejaVuSans.*%%EOF/s);
});

test("the built package serves each export", () => {
  const program = `
    import { parsePuzzle } from "puzzlewright";
    import { morajai } from "puzzlewright/morajai";
    import { morajaiVerifier } from "puzzlewright/verify";
    import { census } from "puzzlewright/census";
    const box = parsePuzzle("Tunnel");
    console.log(morajai.solve(box).solution.length, (await morajaiVerifier.verify(box)).verified);
    for await (const { solvable } of census({ colors: "0489".split(""), boxes: [9999] })) console.log(solvable);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: join(CLI, "../.."),
    encoding: "utf8",
  });
  expect(stdout).toBe("4 true\n1393\n");
});
