import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parquetReadObjects } from "hyparquet";
import { describe, expect, test } from "vitest";
import { atlas, census, statesAtDepth } from "../src/census/index.ts";
import { morajai, puzzleOf } from "../src/families/morajai/index.ts";
import { formatPuzzle } from "../src/index.ts";
import { call } from "./call.ts";
import { scratch } from "./command.ts";

const readText = (name) => readFileSync(join(scratch, name), "utf8");
const readParquet = (name) => parquetReadObjects({ file: new Uint8Array(readFileSync(join(scratch, name))).buffer });
const sum = (numbers) => numbers.reduce((total, one) => total + Number(one), 0);

describe("a ranking", () => {
  test("has the published extremes, and ties share a rank in id order", async () => {
    const deepest = await atlas({ top: 3 });
    expect(deepest.tables).toMatchObject([
      { rank: 1, box: "3906", maxDepth: 84 },
      { rank: 1, box: "7093", maxDepth: 84 },
      { rank: 3, box: "0369", maxDepth: 83 },
    ]);
    expect(deepest.ranking).toMatchObject({ among: 10_000, tiedOut: 5 });
    expect((await call("atlas --top 2 --by solvable --lowest --json")).json).toMatchObject([
      { box: "6699", solvable: 20_266_135 },
      { box: "9977", solvable: 20_266_135 },
    ]);
  });

  test("filters by goals, and keeps the best of each set of images", async () => {
    const { tables } = await atlas({
      by: "mean-depth",
      top: "all",
      with: "yellow",
      without: "1234589",
      upToSymmetry: true,
    });
    const all = tables.flatMap(({ box, images }) => [box, ...images]);
    // The boxes of gray, violet and yellow, less those of gray and violet alone.
    expect([all.length, new Set(all).size]).toEqual([81 - 16, 81 - 16]);
    const [best] = (await atlas({ by: "mean-depth", boxes: all })).tables;
    expect(tables[0]).toMatchObject(best);
    expect(best.meanDepth).toBe(sum(best.depths.map((states, depth) => states * depth)) / best.solvable);
  });

  test.each([
    [{ by: "leafs" }, /‹by› cannot be "leafs"/],
    [{ top: 0 }, /‹top› must be a whole number/],
    [{ box: 7777 }, /no option "box"/],
    [{ goals: "same", listBelow: 1e6 }, /past the limit of 20,000,000/],
  ])("refuses %o", (options, says) => expect(atlas(options)).rejects.toThrow(says));
});

describe("a box's states", () => {
  const colors = [0, 3, 4, 7];

  test("are listed as the census lists them, whether computed or cut from a stored run", async () => {
    const computed = (await call("census --colors 0347 --boxes 0077 --list-below 500 --db :memory: --json")).stdout;
    expect((await call("atlas --colors 0347 --boxes box_0077 --list-below 500 --json")).stdout).toBe(computed);
    const db = join(scratch, "lists.db");
    for await (const _ of census({ colors, boxes: [77, 3333], list: true, db, threads: 1 }));
    const onProgress = () => expect.unreachable("the list is stored");
    expect((await atlas({ db, boxes: [77], listBelow: 500, onProgress })).tables).toEqual([JSON.parse(computed)]);
  });

  test("of one depth are all there, and the leaves among them are the census's", async () => {
    const [table] = (await atlas({ colors, boxes: [77], listBelow: 1e6, threads: 1 })).tables;
    const { value } = await statesAtDepth({ colors, boxes: [77], depth: 3, threads: 1 }).next();
    const states = [...value.states];
    expect(new Set(states).size).toBe(table.depths[3]);
    expect(states.filter((_, k) => value.isLeaf[k])).toEqual(table.listed[3]);
    for (const state of states.filter((_, k) => k % 100 === 0))
      expect(morajai.solve(puzzleOf(77, state)).solution).toHaveLength(3);
  });

  test("print as puzzles", async () => {
    const { stdout } = await call("atlas --boxes 7093 --depth 84 --threads 1");
    expect(stdout).toBe("O.B/RVR/KWY:Y.OK  # leaf\n");
    expect((await call(["convert", "-", "--to", "letters"], stdout)).stdout).toBe("O.B/RVR/KWY:Y.OK\n");
  });
});

describe("a tidy table", () => {
  test("of several batches has the atlas's totals, in Parquet and in CSV", async () => {
    const { tables } = await atlas({ without: "2358" });
    const totals = {
      rows: sum(tables.map(({ depths }) => depths.length)),
      states: sum(tables.map(({ solvable }) => solvable)),
      leaves: sum(tables.flatMap(({ leaves }) => leaves)),
    };
    const addUp = (rows) => ({
      rows: rows.length,
      states: sum(rows.map(({ states }) => states)),
      leaves: sum(rows.map(({ leaves }) => leaves)),
    });
    expect(totals.rows).toBeGreaterThan(50_000);
    await call("atlas --without 2358 -o depths.parquet");
    const rows = await readParquet("depths.parquet");
    expect(addUp(rows)).toEqual(totals);
    expect(rows.find(({ box }) => box === "0014")).toMatchObject({
      bottom_right: "red",
      bottom_left: "white",
      depth: 0n,
    });

    await call("atlas --without 2358 -o depths.csv");
    const [heading, ...lines] = readText("depths.csv").trim().split("\n");
    expect([heading, lines[0]]).toEqual([
      "box,top_left,top_right,bottom_right,bottom_left,depth,states,leaves",
      "box_0000,gray,gray,gray,gray,0,100000,0",
    ]);
    expect(
      addUp(lines.map((line) => line.split(",")).map((cells) => ({ states: cells[6], leaves: cells[7] }))),
    ).toEqual(totals);
  });

  test("of a census has a row for each listed leaf", async () => {
    const [{ listed }] = (await call("census --colors 0347 --boxes 0077 --list-below 500 -o leaves.parquet --json"))
      .json;
    expect(await readParquet("leaves.parquet")).toMatchObject(
      Object.entries(listed).flatMap(([depth, states]) =>
        states.map((state) => ({
          depth: BigInt(depth),
          number: BigInt(state),
          state: formatPuzzle(puzzleOf(77, state), "letters"),
          leaf: true,
        })),
      ),
    );
  });

  test("of grades has every family's parts, and keeps a name from running as a formula", async () => {
    const puzzles = [
      { family: "marupeke", name: "=1+1", rows: ["...", "O.O", ".O."] },
      { family: "marupeke", rows: ["...", "...", "..."] },
      { family: "wang", width: 2, height: 1, pieces: [{ sides: [0, 1, 0, 2] }, { sides: [0, 3, 0, 1] }] },
      puzzleOf(7777, 770770005),
    ];
    writeFileSync(join(scratch, "mixed.jsonl"), puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
    const { status, stdout } = await call("grade mixed.jsonl --csv");
    expect([status, ...stdout.trim().split("\n")]).toEqual([
      1,
      expect.stringMatching(/^source,name,family,puzzle,status,.*,techniques_pair,.*,forced_share,.*,tropes,/),
      expect.stringContaining("mixed.jsonl:1,'=1+1,marupeke,.../O.O/.O.,graded,,medium,"),
      expect.stringContaining(",improper,it has more than one solution,"),
      expect.stringMatching(/,wang,"\{.*\}",graded,/),
      expect.stringContaining(",morajai,P../.YY/.YY:Y,graded,"),
    ]);
  });
});
