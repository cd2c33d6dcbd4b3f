import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unpackAtlas } from "../src/census/atlas/file.ts";
import { atlas, census } from "../src/census/index.ts";
import { morajai, puzzleOf } from "../src/families/morajai/index.ts";
import { call } from "./call.ts";
import { run, scratch } from "./command.ts";

const { tables } = await atlas();

test("the shipped atlas has the checksum of the published census", () => {
  const text = tables.map(({ box, depths }) => `${box} ${depths.join(" ")}\n`).join("");
  expect(createHash("sha256").update(text).digest("hex")).toBe(
    "09755d0f1e3f461085066f4e6d6e0dde2412bb301f1abb8441c53456d1b28236",
  );
});

test("its leaves are those of a backward search, and its samples lie at their depths", async () => {
  const { value } = await census({ boxes: [5566], method: "backward" }).next();
  expect(tables[5566]).toMatchObject(value);
  for (const { box, sampled, leaves } of tables.filter((_, k) => k % 997 === 3)) {
    const depths = Object.keys(sampled).map(Number);
    expect(depths).toEqual([...leaves.keys()].filter((depth) => depth >= 15 && leaves[depth] > 0));
    for (const depth of [depths[0], depths.at(-1)])
      expect(morajai.solve(puzzleOf(Number(box), sampled[depth])).solution).toHaveLength(depth);
  }
});

test("atlas tells the extremes, compares two boxes, and writes a report that needs no other file", async () => {
  expect((await call(["atlas"])).stdout).toMatch(
    /1,044,734,392,479.*10\.45%[\s\S]*84 {2}boxes 3906 and 7093[\s\S]*only nearly/,
  );
  expect((await call(["atlas", "--boxes", "7777,6666"])).stdout).toMatch(/part at depth 2, and agree from depth 30 on/);
  expect(Object.keys((await call(["atlas", "--boxes", "1", "--json"])).json[0])).toEqual([
    "box",
    "solvable",
    "maxDepth",
    "depths",
    "leaves",
  ]);
  await call(["atlas", "-o", "atlas.html"]);
  const page = readFileSync(join(scratch, "atlas.html"), "utf8");
  expect(page.match(/role="img"/g)).toHaveLength(4);
  expect(page).not.toMatch(/<script|src=|href=/);
});

test("atlas and mine read a user's own census, and the data file is made from one", async () => {
  const flags = ["--colors", "03467", "--db", "own.db"];
  const computed = (await call(["census", ...flags, "--sample", "8", "--atlas", "own.msgpack", "--json"])).json;
  expect((await call(["atlas", "--db", "own.db", "--json", "--sample"])).json).toEqual(computed);
  expect(unpackAtlas(readFileSync(join(scratch, "own.msgpack")))).toEqual(computed);
  const mined = (await call(["mine", "--db", "own.db", "--min-depth", "8", "--count", "2", "--seed", "1", "--json"]))
    .json;
  expect(mined.flatMap(({ tiles }) => tiles).filter((color) => !/gray|black|white|violet|yellow/.test(color))).toEqual(
    [],
  );
  expect(mined).toHaveLength(2);
  expect(await call(["atlas", "--db", "slip.db"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no database/),
  });
  expect(existsSync(join(scratch, "slip.db"))).toBe(false);
});

test("mine keeps to its filters, ranks by complexity, and does not depend on the threads", async () => {
  const flags =
    "mine --count 3 --pool 30 --seed 4 --min-depth 16 --max-depth 20 --with blue --without pink --tropes mimic --ban grind --every-color --json".split(
      " ",
    );
  const { json, stdout } = await call([...flags, "--threads", "1"]);
  expect(run([...flags, "--threads", "2"]).stdout).toBe(stdout);
  expect((await call(["verify", "-"], stdout)).stdout).toBe("Verified.\n".repeat(3));
  expect(json).toEqual(json.toSorted((a, b) => b.grade.complexity - a.grade.complexity));
  for (const { tiles, goals, depth, grade } of json) {
    expect([tiles.includes("blue"), [...tiles, ...goals].includes("pink"), depth >= 16 && depth <= 20]).toEqual([
      true,
      false,
      true,
    ]);
    expect(grade).toMatchObject({ depth, repetitive: false, idleColors: 0, tropes: expect.arrayContaining(["mimic"]) });
  }
});

test("mine analyses boxes afresh when too few leaves fit, and says what to relax when none do", async () => {
  const flags =
    "mine --goals yellow --without pink,red,blue,green --min-depth 15 --max-depth 15 --max-repeats 1 --max-solutions 1e9 --count 2 --seed 1".split(
      " ",
    );
  const { status, stderr, json } = await call([...flags, "--json"]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/afresh/)]);
  expect((await call(["mine", "--seed", json[1].seed, "--json"])).json).toEqual([json[1]]);
  expect(await call([...flags, "--tropes", "grind"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/failed --tropes/),
  });
});
