import { built, type Row } from "./measure.ts";

const SIZE = 1_000_000;
const JSON_LINE = '{"family":"marupeke","rows":["X#.O","....","X.O.","...O"]}\n';

/** Each text is its start, and then its body over and over. */
const TEXTS: Readonly<Record<string, readonly [body: string, start?: string]>> = {
  "JSON Lines": [JSON_LINE],
  "boxes in letters": ["P../.YY/.YY:Y\n"],
  "boxes in names": ["pink gray gray\ngray yellow yellow\ngray yellow yellow\nyellow\n\n"],
  "double-spaced rows": ["X.O.#.\n\n"],
  "double-spaced tiles": ["1 2 3 4\n\n"],
  "double-spaced colours": ["red green blue\n\n"],
  prose: ["It was a bright cold day in April, and the red door of the old house stood open.\n"],
  "short paragraphs": ["Dear reader\nGood luck\n\n"],
  "one letter a line": ["a\n"],
  "one long line": ["yellow brick road "],
  "a Python list with blank lines": ["(1,2,3,4),\n(1,2,3,4),\n\n", "["],
  "unclosed braces": ["{\n"],
  "unclosed comments": ["[ /*\n"],
};

/** The CPU time to read or refuse 1 MB of each kind of text, against a tenth of it. A ratio near 10 or below is linear. */
export async function* reading(): AsyncGenerator<Row> {
  const { readPuzzles } = await built<typeof import("../src/index.ts")>("index.js");
  for (const [kind, [body, start = ""]] of Object.entries(TEXTS)) {
    const [theirs, ours] = [SIZE / 10, SIZE].map((size) => {
      const text = start + body.repeat(size / body.length);
      const before = process.cpuUsage();
      readPuzzles(text);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1e6;
    });
    yield { what: `read 1 MB of ${kind}`, ours, baseline: "100 KB", theirs };
  }
}
