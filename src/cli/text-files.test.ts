import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readLines } from "./text-files.ts";

const folder = mkdtempSync(join(tmpdir(), "text-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function readBack(bytes) {
  const file = join(folder, "a.txt");
  if (bytes) writeFileSync(file, bytes);
  const lines = [];
  for await (const line of readLines(bytes ? file : join(folder, "none.txt"))) lines.push(line);
  return lines;
}

const LINES = ['{"name":"Cœur 5€"}', "X..O"];
const TEXT = LINES.join("\r\n");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(TEXT.replace("œ", "\x9c").replace("€", "\x80"), "latin1")],
  ["old Mac line ends", Buffer.from(LINES.join("\r"))],
])("a file in %s keeps its letters", async (_, bytes) => expect(await readBack(bytes)).toEqual(LINES));

test("UTF-8 whose first accent comes after the first megabyte keeps it", async () => {
  expect((await readBack(Buffer.from(`${"a".repeat(2 ** 20)}\né`))).at(-1)).toBe("é");
});

test("a missing file is bad input", () => expect(readBack()).rejects.toThrow(/^cannot read it: .*no such file/));
