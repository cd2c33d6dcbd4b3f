import type { Settings } from "../src/core/contract/options.ts";
import { Random } from "../src/core/search/random.ts";
import type { WangGrade } from "../src/families/wang/types.ts";
import { built, mustAgree, type Row, spell, timed } from "./measure.ts";

const { generate, UnmetRequest } = await built<typeof import("../src/index.ts")>("index.js");

const REQUESTS: readonly (readonly [settings: Settings & { stars: number; keys: number }, count: number])[] = [
  [{ stars: 3, keys: 2 }, 40],
  [{ stars: 4, keys: 3 }, 40],
  [{ stars: 5, keys: 4 }, 40],
  [{ stars: 5, keys: 4, size: 6 }, 40],
  [{ stars: 3, keys: 5 }, 20],
  [{ stars: 4, keys: 3, colors: 3 }, 10],
];

const RULES: readonly Settings[] = [
  { colors: 4 },
  { prototypes: 14 },
  { loop: "x" },
  { loop: "both" },
  { rotations: true },
  { mates: true },
  { walls: 4 },
  { frame: true },
  { wildcards: 3 },
  { inventory: "unlimited" },
  { mode: "shuffle" },
  { mode: "rotation-only" },
  { mental: true },
  { linked: 3 },
];

/** The mean seconds for a verified puzzle on one thread. Each must be as asked. */
async function timeMaking(settings: Settings, count: number, fits = (_: WangGrade): boolean => true): Promise<number> {
  const seconds = await timed(async () => {
    for await (const { grade } of generate("wang", { ...settings, count, seed: 1 }))
      mustAgree(spell(settings), fits(grade as WangGrade), true);
  });
  return seconds / count;
}

/** The median CPU time to finish and verify a 5×5 at 3 stars, of which nine tiles of another puzzle are stated. */
async function timeDrafts(arePlaced: boolean): Promise<Row> {
  const times: number[] = [];
  for await (const { pieces, solution = [], seed } of generate("wang", { count: 15, seed: 1 })) {
    const nine = new Random(seed).shuffle([...solution]).slice(0, 9);
    const draft = {
      family: "wang",
      width: 5,
      height: 5,
      pieces: nine.map(({ piece }) => ({ ...pieces[piece], count: 1 })),
      start: arePlaced ? nine.map((placement, piece) => ({ ...placement, piece })) : [],
    };
    const before = process.cpuUsage();
    for await (const { grade } of generate("wang", { draft: JSON.stringify(draft), stars: 3, seed: 2 }))
      mustAgree("a draft", grade.stars, 3);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  times.sort((a, b) => a - b);
  return {
    what: `finish a 5×5 with nine tiles ${arePlaced ? "placed" : "stated"}, at 3 stars (CPU time)`,
    ours: times[times.length >> 1],
    baseline: "the target",
    theirs: 1,
    remark: `slowest ${times[times.length - 1].toFixed(2)} s`,
  };
}

/** The baseline is a puzzle of the same size that is made for its level alone. */
export async function* wangFair(): AsyncGenerator<Row> {
  const againstLevel = async ({ size }: Settings): Promise<Pick<Row, "baseline" | "theirs">> => ({
    baseline: "--level hard",
    theirs: await timeMaking({ level: "hard", size }, 10),
  });
  const usual = await againstLevel({});
  for (const [settings, count] of REQUESTS) {
    const ours = await timeMaking(
      settings,
      count,
      ({ stars, keys }) => stars === settings.stars && keys >= settings.keys,
    );
    yield {
      what: `make and verify ${spell(settings)}`,
      ours,
      ...(settings.size ? await againstLevel(settings) : usual),
    };
  }
  const ours = await timeMaking({ minutes: "20-30" }, 10, ({ minutes }) => minutes >= 20 && minutes <= 30);
  yield { what: "make and verify --minutes 20-30", ours, ...usual };
  yield await timeDrafts(false);
  yield await timeDrafts(true);
}

/** Each rule alone, and every pair that can go together, at 3 stars and 2 keys on a 5×5. */
export async function* wangRulePairs(): AsyncGenerator<Row> {
  const pairs = RULES.flatMap((one, k) => RULES.slice(0, k).map((other) => ({ ...other, ...one }))).filter(
    (pair) => Object.keys(pair).length === 2 && !(pair.frame && pair.loop === "both") && !(pair.inventory && pair.mode),
  );
  const theirs = await timeMaking({}, 20);
  for (const [name, mixes] of Object.entries({ "a rule alone": RULES, "a pair of rules": pairs })) {
    const [times, unmet]: [[string, number][], string[]] = [[], []];
    for (const rules of mixes) {
      try {
        times.push([spell(rules), await timeMaking({ ...rules, stars: 3, keys: 2 }, 2)]);
      } catch (error) {
        if (!(error instanceof UnmetRequest)) throw error;
        unmet.push(spell(rules));
      }
    }
    const [slowest, seconds] = times.reduce((a, b) => (b[1] > a[1] ? b : a));
    yield {
      what: `3 stars and 2 keys with ${name}`,
      ours: times.reduce((sum, [, time]) => sum + time, 0) / times.length,
      baseline: "no rule",
      theirs,
      remark: `${times.length} of ${mixes.length} met; slowest ${slowest}, ${seconds.toFixed(1)} s; unmet: ${unmet.join(", ") || "none"}`,
    };
  }
}
