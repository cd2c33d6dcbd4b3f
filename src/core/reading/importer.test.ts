import fc from "fast-check";
import { expect, test } from "vitest";
import { families, InputError, LimitError, parsePuzzle, readPuzzles } from "../../index.ts";
import { Importer } from "./importer.ts";

const BOX = parsePuzzle("P../.YY/.YY:Y");
const JSON_BOX = JSON.stringify(BOX);
const outline = (readings) =>
  readings.map((reading) => (reading instanceof InputError ? `bad ${reading.line}` : `good ${reading.line}`));

test.each([
  ["a byte-order mark", "\ufeffP../.YY/.YY:Y"],
  ["dashes of a word processor", "Café box\nP––/.YY/.YY:Y"],
  ["old Mac line ends", "P..\r.YY\r.YY:Y\r"],
  ["a title, a fence and a remark", "Monday\n\n```text\nP../.YY/.YY:Y\n```\nHave fun."],
  ["double spacing", "P..\n\n.YY\n\n.YY:Y\n"],
  ["a sheet's empty rows", "P../.YY/.YY:Y,\n,\n,\n"],
  ["a quoted mail", "> P../.YY/.YY:Y"],
  ["full-width letters and hidden marks", "Ｐ..\u200b/.YY/.YY：Y\u00a0"],
  ["indented JSON under a title", `My box\n${JSON.stringify(BOX, null, 2)}\n`],
  ["JSON with comments and a trailing comma", `// a box\n${JSON_BOX.replace("]}", '], /* } */ "name": null,\n}')}`],
  ["JSON with curly quotes", JSON_BOX.replace(/"(.*?)"/g, "“$1”")],
  ["a comment after a last comma", `${JSON_BOX.slice(0, -1)}, // mine\n}`],
  ["stars and braces in an array's comments", `[ /* 4 * 4 { */ ${JSON_BOX} /** ] **/, // }\n]`],
  ["a block comment above JSON", `/* P../.YY/.YY:R\n{ old } */\n${JSON_BOX}`],
  ["JSON indented by a web page", JSON.stringify(BOX, null, "\u00a0")],
  ["a JSON array", `[\n  ${JSON_BOX},\n]`],
])("%s reads like the clean text", (_, input) => expect(parsePuzzle(input)).toEqual(BOX));

test("a name keeps its own spaces and slashes", () => {
  const name = "Cœur\u00a05€ \ufffd // /*";
  expect(parsePuzzle(JSON.stringify({ ...BOX, name })).name).toBe(name);
});

test("a broken JSON line costs no other", () => {
  const lines = [JSON_BOX, JSON_BOX.slice(0, 61), JSON_BOX, JSON_BOX.slice(1), JSON_BOX, "oops", JSON_BOX];
  expect(outline(readPuzzles(lines.join("\n")))).toEqual([
    "good 1",
    "bad 2",
    "good 3",
    "bad 4",
    "good 5",
    "bad 6",
    "good 7",
  ]);
});

test("a file of nothing but faults is given up", () => {
  const readings = readPuzzles("{}\n".repeat(3000));
  expect(readings).toHaveLength(2001);
  expect(readings.at(-1).message).toContain("2,000 faults in a row");
});

test("an array that is cut short is reported after its whole puzzles", () => {
  expect(outline(readPuzzles(`[${JSON_BOX},\n7,\n${JSON_BOX},`))).toEqual(["good 1", "bad 2", "good 3", "bad 1"]);
});

test("it makes no difference where a stream is cut", () => {
  const text = `Títle\r\nP..\r\n.YY\r\n.YY:Y\r\n\r\n[\r\n${JSON.stringify({ ...BOX, name: 'é😀}"' }, null, 1)}, ${JSON_BOX}]\r\n{"tiles":\r\n${JSON_BOX}`;
  fc.assert(
    fc.property(fc.array(fc.nat(40), { size: "large" }), (sizes) => {
      let rest = text;
      const reader = new Importer(families);
      const readings = sizes.flatMap((size) => {
        const chunk = rest.slice(0, size);
        rest = rest.slice(size);
        return [...reader.read(chunk, false)];
      });
      expect([...readings, ...reader.read(rest, true)]).toEqual(readPuzzles(text));
    }),
  );
  expect(readPuzzles(text)).toHaveLength(5);
});

test("a file of many may be far past the limit for one", () => {
  expect(readPuzzles(`[${Array(9000).fill(JSON_BOX).join(",")}]`).filter(({ puzzle }) => puzzle)).toHaveLength(9000);
});

test.each([
  ["x".repeat(2 ** 20 + 1), /1 MB/],
  [`{"name":"${"x".repeat(2 ** 20)}"}`, /1 MB/],
  ["X.O.\n\n".repeat(50_001), /50,000 lines.*64x64/],
  [`{"grade":${"[".repeat(40)}${"]".repeat(40)}}`, /32/],
])("input past a limit is refused (%#)", (text, says) => {
  expect(() => parsePuzzle(text)).toThrow(LimitError);
  expect(() => parsePuzzle(text)).toThrow(says);
});

test.each([
  [" \n", /empty/],
  ["hello there", /no puzzle in "hello there"/],
  ["a\0b\0\0\0c", /binary/],
  [Buffer.from("P../.YY/.YY:Y", "utf16le").toString(), /without its byte-order mark/],
  [JSON_BOX.replace("{", '{"__proto__":{"name":"x"},"author":3,'), /"author" must be text/],
  [JSON_BOX.replace("/1", "/9"), /puzzlewright\/9.*later version/],
  [JSON_BOX.replace("goals", "gaols"), /Did you mean "goals"/],
  [JSON_BOX.replace("{", '{"goals":["red"],'), /"goals" is given twice/],
  [JSON_BOX.replace("{", '{"name":3,'), /"name" must be text/],
  ["tradng post", /Did you mean "Trading Post"/],
  ["aries court", /"Aries Court 1", "Aries Court 2"/],
])("%j gets its cause", (text, says) => expect(() => parsePuzzle(text)).toThrow(says));

test("shared fields are kept, and a foreign one is noted", () => {
  const kept = { ...BOX, name: "Ada’s", author: "Ada", solution: [1], depth: 1, grade: { level: "easy" }, seed: "7" };
  expect(readPuzzles(JSON.stringify({ ...kept, comment: "hi" }))).toEqual([
    { line: 1, puzzle: kept, notes: [expect.stringContaining("comment")] },
  ]);
});

test("names count only where there is no puzzle", () => {
  expect(readPuzzles("TUNNEL\nlost & found\npantry\nSolarium\nC1").map(({ puzzle }) => puzzle.name)).toEqual([
    "Tunnel",
    "Lost and Found",
    "Atelier: Pantry (A4)",
    "Solarium",
    "Atelier: Solarium (C1)",
  ]);
  expect(parsePuzzle("Tunnel\n\nP../.YY/.YY:Y")).toEqual(BOX);
});
