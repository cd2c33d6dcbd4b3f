import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as library from "puzzlewright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const { families, familyNamed, generate, parsePuzzle, readPuzzles, registerFamily } = library;
const folder = mkdtempSync(join(tmpdir(), "plugins-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(line, { input, plugins = "" } = {}) {
  const env = { ...process.env, PUZZLEWRIGHT_PLUGINS: plugins };
  const args = [resolve("dist/cli.js"), ...line.split(" ")];
  return spawnSync(process.execPath, args, { cwd: folder, env, input, encoding: "utf8" });
}

describe("the command", () => {
  beforeAll(() => {
    copyFileSync("test/plugins/rival.js", join(folder, "rival.mjs"));
    // Another installed copy, which the plugin must not get.
    mkdirSync(join(folder, "node_modules/puzzlewright"), { recursive: true });
    writeFileSync(join(folder, "node_modules/puzzlewright/index.js"), 'throw new Error("the other copy");');
  });

  test("generates and catalogues an outside family on threads, and keeps it off the calendar", () => {
    const made = run("generate rival --size 5 --seed 1 --plugin rival.mjs --threads 1 --json");
    const added = run("catalog add - --db c.db --threads 1 --json", { input: made.stdout, plugins: "rival.mjs" });
    const { id, family, status } = JSON.parse(added.stdout);
    expect({ family, status }).toEqual({ family: "rival", status: "verified" });
    expect(run(`catalog schedule ${id} --db c.db`).stderr).toMatch(/prebuilt site cannot play rival/);
    expect(run("catalog list --family rival --db c.db").stdout).toContain(id);
  });

  test("shares a flag between families, and renames an analysis whose name is taken", () => {
    const { stdout } = run("--plugin=rival.mjs rival-periods - --size 500", { input: "rival 11.|..2" });
    expect(stdout).toBe("2 rows\n");
  });

  test("names a plugin that does not load", () => {
    expect(run("list --plugin ./none.js")).toMatchObject({
      status: 2,
      stderr: "puzzlewright: cannot load the plugin ./none.js: there is no such file.\n",
    });
  });
});

describe("the library", () => {
  const TEXTS = [
    "A title\n\nX#.O\n....\nX.O.\n...O\n\nOO.\n..X",
    '{"rows":["OO.","..X"]}',
    "Trading Post",
    "O.B/RVR/KWY:Y.OK",
    "X#.O/..../X.O./...",
    "Culik 13",
  ];
  const before = TEXTS.map((text) => readPuzzles(text));
  beforeAll(() => import("./plugins/rival.js"));

  test("reads built-in puzzles as before beside a greedy family", () => {
    expect(families.map(({ name }) => name)).toEqual(["marupeke", "wang", "morajai", "rival"]);
    expect(TEXTS.map((text) => readPuzzles(text))).toEqual(before);
    expect(parsePuzzle("rival 11.|..2")).toMatchObject({ family: "rival", rows: ["OO.", "..X"] });
  });

  const verifier = { verify: async () => ({ verified: false, problems: [] }) };
  const other = { ...familyNamed("wang"), name: "other" };
  test.each([
    [undefined, /takes \{ family, verifier \}/],
    [{ family: familyNamed("wang"), verifier }, /a family of that name already/],
    [{ family: { ...other, name: "My Puzzle" }, verifier }, /lower-case letters and digits/],
    [{ family: { ...other, solve: undefined }, verifier }, /it lacks solve \(function\)/],
    [{ family: other }, /its verifier must be/],
  ])("refuses a bad registration: %#", (registration, message) => {
    expect(() => registerFamily(registration)).toThrow(message);
  });

  test("an error carries its option's name, and the command spells it as a flag", async () => {
    await expect(generate("marupeke", { maxFilled: 7 }).next()).rejects.toMatchObject({
      option: "maxFilled",
      message: expect.stringMatching(/^‹maxFilled› must be a share/),
    });
    expect(run("generate marupeke --max-filled 7").stderr).toMatch(/^puzzlewright: --max-filled must be a share/);
  });
});
