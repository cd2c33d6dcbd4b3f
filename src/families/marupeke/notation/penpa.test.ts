import { inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { call } from "../../../../test/call.ts";
import { made } from "../../../../test/stock.ts";

/** Reads a link as Penpa+ does: its lines, the fields of the first, and the answer's text. */
async function openInPenpa(puzzle) {
  const { stdout } = await call(["convert", JSON.stringify(puzzle), "--to", "penpa"]);
  const [, ...packed] = /^https:\/\/swaroopg92\.github\.io\/penpa-edit\/#m=solve&p=([\w+/=]+)&a=([\w+/=]+)\n$/.exec(
    stdout,
  );
  const [text, answer] = packed.map((value) => `${inflateRawSync(Buffer.from(value, "base64"))}`);
  const lines = text.replace(/z(.)/g, (_, code) => (code === "Z" ? "z" : "an abbreviation")).split("\n");
  return { lines, fields: lines[0].split(",").map((field) => field.replaceAll("%2C", ",")), answer };
}

test.each([
  [5, 5, 40],
  [6, 6, 44 + 100],
  [5, 4, 31 + 2 * 72],
  [4, 9, 51 + 3 * 104],
])("a link holds a %i×%i puzzle and its answer", async (width, height, centre) => {
  const [puzzle] = await made("marupeke", { size: `${width}x${height}` });
  const { lines, fields, answer } = await openInPenpa({ family: "marupeke", rows: puzzle.rows });
  expect(fields.slice(0, 11).join()).toBe(
    `square,${width},${height},38,0,1,1,${38 * width + 38},${38 * height + 38},${centre},${centre}`,
  );
  const { surface, number } = JSON.parse(lines[3]);
  const steps = JSON.parse(lines[5]);
  const cells = steps.map((_, k) => steps.slice(0, k + 1).reduce((sum, step) => sum + step));
  expect([cells[0], cells[width]]).toEqual([2 * width + 10, 3 * width + 14]);
  const shown = cells.map((cell) => (surface[cell] === 4 ? "#" : (number[cell]?.[0] ?? ".")));
  expect(shown.join("")).toBe(puzzle.rows.join(""));
  const marks = puzzle.solution.join("").toLowerCase();
  const typed = cells.flatMap((cell, k) => (shown[k] === "." ? `${cell},${marks[k]}` : []));
  expect(answer).toBe(`[[],[],[],[],${JSON.stringify(typed.sort())},[]]`);
  expect([lines[7], lines[17]]).toEqual(['{"sol_number":true}', '["alphabet"]']);
});

test("a name and an author stay text", async () => {
  const puzzle = { family: "marupeke", rows: ["OO."], name: "Fizz, zOom & <b>丸</b>", author: "Zoë z9 100%2C" };
  expect((await openInPenpa(puzzle)).fields.slice(15)).toEqual([
    "Title: Fizz, zOom & &#60;b>丸&#60;/b>",
    "Author: Zoë z9 100&#37;2C",
    "",
    expect.stringContaining("a row, a column or a diagonal"),
  ]);
});

test.each([
  ['{"family":"marupeke","rows":["O.."]}', /has several/],
  ['{"family":"marupeke","rows":["OO.XX"]}', /has none/],
  ['{"family":"marupeke","rows":["OOX"]}', /no empty cell/],
  ["1049 147983491", /Mora Jai puzzle cannot be written as penpa/],
])("%s gets no link", async (input, says) => {
  const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(says) };
  expect(await call(["convert", input, "--to", "penpa"])).toMatchObject(refusal);
});
