import { existsSync } from "node:fs";
import { LEVELS } from "../src/core/contract/grade.ts";
import type { Settings } from "../src/core/contract/options.ts";
import { Budget } from "../src/core/search/budget.ts";
import { Random } from "../src/core/search/random.ts";
import { drawFigure, FIGURE_NAMES } from "../src/families/marupeke/shapes/figures.ts";
import type { MarupekePuzzle } from "../src/families/marupeke/types.ts";
import { levelByDefinition } from "../test/marupeke-oracle.ts";
import { plainPuzzle } from "./baseline/marupeke.ts";
import { built, mustAgree, type Row, runCommand, runProgram, spell, timed } from "./measure.ts";

const { generate, verify } = await built<typeof import("../src/index.ts")>("index.js");
const { marupeke } = await built<typeof import("../src/families/marupeke/index.ts")>("marupeke.js");

export const UNRULY = ["/usr/games/sgt-unruly", "/usr/bin/sgt-unruly"].find(existsSync);
const SWEEP = 10_000;
const ORDERED = 20;
const DRAWING_TARGET = 0.2;
const ORDERS: readonly (readonly [settings: Settings, plain: Settings])[] = [
  ...(["easy", "medium", "hard", "hard", "expert"] as const).map((level, k) => [{ stars: k + 1 }, { level }] as const),
  ...[2, 3].map(
    (keys) =>
      [
        { level: "medium", size: 8, keys },
        { level: "medium", size: 8 },
      ] as const,
  ),
  [{ minutes: "1-2" }, { level: "easy", size: 6 }],
  [{ minutes: "5" }, { level: "medium", size: 8 }],
  [{ minutes: "20-30" }, { level: "hard", size: 13 }],
  [{ minutes: "45-60" }, { level: "expert", size: 13 }],
];

/** Seconds for each puzzle on one thread, dropped candidates and grading included. */
function unverified(settings: Settings, count: number): { seconds: number; puzzles: MarupekePuzzle[] } {
  const request = marupeke.generator.request(settings);
  const puzzles: MarupekePuzzle[] = [];
  const started = performance.now();
  for (let k = 0; puzzles.length < count; k++) {
    const candidate = marupeke.generator.candidate(request, new Random(k), new Budget());
    if ("puzzle" in candidate) puzzles.push(candidate.puzzle);
  }
  return { seconds: (performance.now() - started) / 1000 / count, puzzles };
}

export async function* generateMarupeke(): AsyncGenerator<Row> {
  const plain = (await timed(() => Array.from({ length: 20 }, (_, k) => plainPuzzle(10, new Random(k))))) / 20;
  const againstPlain = { baseline: "the published method", theirs: plain };
  const easy = unverified({ level: "easy" }, 10_000);
  yield {
    what: "make an easy 10×10",
    ours: easy.seconds,
    ...againstPlain,
    remark: `${Math.round(plain / easy.seconds)} times as fast`,
  };
  if (!UNRULY) console.error("sgt-unruly is missing, so its rows are left out. On Debian: apt-get install sgt-puzzles");
  for (const [size, count] of UNRULY
    ? [
        [10, 2000],
        [20, 200],
      ]
    : []) {
    const theirs = runProgram(UNRULY ?? "", ["--generate", `${count}`, `${size}x${size}dn#1`]).seconds / count;
    const { seconds } = unverified({ level: "medium", size }, count);
    yield { what: `make a medium ${size}×${size}`, ours: seconds, baseline: "sgt-unruly", theirs: theirs };
  }
  yield { what: "make an expert 10×10", ours: unverified({ level: "expert" }, 200).seconds, ...againstPlain };
  const verifying = await timed(async () => {
    for (const puzzle of easy.puzzles.slice(0, 2000)) mustAgree("a verdict", (await verify(puzzle)).verified, true);
  });
  yield { what: "verify a 10×10", ours: verifying / 2000, baseline: "making it", theirs: easy.seconds };

  const [one, two] = ["1", "2"].map((threads) =>
    runCommand([
      "generate",
      "marupeke",
      "--size",
      "20",
      "--level",
      "hard",
      "--count",
      "4000",
      "--seed",
      "1",
      "--json",
      "--threads",
      threads,
    ]),
  );
  mustAgree("the batch", one.stdout, two.stdout);
  const gain = `${(one.seconds / two.seconds).toFixed(2)} times as fast`;
  yield {
    what: "4,000 hard 20×20 on two threads",
    ours: two.seconds,
    baseline: "one thread",
    theirs: one.seconds,
    remark: gain,
  };

  const efforts = ["1", "2", "3", "4", "5"].map((seed) =>
    runCommand(["generate", "marupeke", "--effort", "--seed", seed, "--json"]),
  );
  const range = (part: string): string => {
    const shares = efforts.map(({ stdout }) => Math.round(100 * JSON.parse(stdout).grade[part]));
    return `${Math.min(...shares)}–${Math.max(...shares)}% ${part}`;
  };
  const slowest = Math.max(...efforts.map(({ seconds }) => seconds));
  yield {
    what: "a 10×10 with --effort, slowest of 5",
    ours: slowest,
    ...againstPlain,
    remark: ["filled", "blocks", "brick"].map(range).join(", "),
  };
  yield* generateToOrder();
  yield* finishDrawings("a figure of 20 to 30 clues on a 10×10", listUsualFigures());
}

function listUsualFigures(): Settings[] {
  return FIGURE_NAMES.flatMap((figure) => {
    const clues = drawFigure(figure, undefined, false).rows.join("").replaceAll(".", "").length;
    return clues >= 20 && clues <= 30 ? { figure } : [];
  });
}

/** The median CPU time to finish and verify each drawing with blocks alone, at 1, 2 and 3 stars. */
async function* finishDrawings(what: string, drawings: readonly Settings[]): AsyncGenerator<Row> {
  for (const stars of [1, 2, 3]) {
    const times: number[] = [];
    for (const drawing of drawings) {
      const before = process.cpuUsage();
      for await (const { grade } of generate("marupeke", { ...drawing, stars, seed: 1 }))
        mustAgree(spell(drawing), grade.stars, stars);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1e6);
    }
    times.sort((a, b) => a - b);
    yield {
      what: `finish ${what}, --stars ${stars} (CPU time)`,
      ours: times[times.length >> 1],
      baseline: "the target",
      theirs: DRAWING_TARGET,
      remark: `slowest of ${times.length}: ${times[times.length - 1].toFixed(2)} s`,
    };
  }
}

/** Requests by stars, keys and minutes. The baseline is a plain request for the nearest level. */
async function* generateToOrder(): AsyncGenerator<Row> {
  const meanSeconds = async (settings: Settings): Promise<number> =>
    (await timed(async () => {
      for await (const _ of generate("marupeke", { ...settings, count: ORDERED, seed: 1 }));
    })) / ORDERED;
  for (const [settings, plain] of ORDERS) {
    const [ours, theirs] = [await meanSeconds(settings), await meanSeconds(plain)];
    yield { what: `make and verify ${spell(settings)}`, ours, baseline: spell(plain), theirs };
  }
}

/** Every size from 4 to 30 at every level. Each puzzle passes the verifier, and a plain grader gives its level. */
export async function* marupekeSweep(): AsyncGenerator<Row> {
  const sizes = Array.from({ length: 27 }, (_, k) => k + 4);
  const puzzles: [level: string, rows: readonly string[]][] = [];
  const seconds = await timed(async () => {
    for (const size of sizes) {
      for (const level of LEVELS) {
        // Few expert 4×4 puzzles exist.
        const count = size === 4 && level === "expert" ? 5 : Math.ceil(SWEEP / (sizes.length * LEVELS.length - 1));
        const onProgress = ({ dropped }: { dropped: Settings }): void =>
          mustAgree("the verifier", dropped.unverified, undefined);
        for await (const puzzle of generate("marupeke", { size, level, count, seed: 1, onProgress })) {
          puzzles.push([level, (puzzle as unknown as MarupekePuzzle).rows]);
        }
      }
    }
  });
  const baselineSeconds = await timed(() => {
    for (const [level, rows] of puzzles) mustAgree(rows.join("/"), levelByDefinition(rows), level);
  });
  const remark = `all ${puzzles.length} proper and at the level asked`;
  yield {
    what: "make and verify sizes 4 to 30 at all levels",
    ours: seconds,
    baseline: "grading them plainly",
    theirs: baselineSeconds,
    remark,
  };
  const texts = [...Array.from({ length: 32 }, (_, day) => day), ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const drawings = [...FIGURE_NAMES.map((figure) => ({ figure })), ...texts.map((text) => ({ spell: text }))];
  yield* finishDrawings("every figure, capital and number up to 31", drawings);
}
