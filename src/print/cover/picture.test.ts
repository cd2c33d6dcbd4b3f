import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/command.ts";
import { readDesign } from "../book/design.ts";

const hex = (number) => number.toString(16).padStart(4, "0");

/** Checks a JPEG that has only its headers, for a cover of 6 by 9 inches. */
function check(width, height, orientation = 1) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001${hex(orientation)}0000 00000000`;
  const frame = `ffc0000b 08${hex(height)}${hex(width)} 01011100`;
  const coverPicture = join(scratch, "front.jpg");
  writeFileSync(coverPicture, Buffer.from(`ffd8 ${exif} ${frame} ffd9`.replaceAll(" ", ""), "hex"));
  return readDesign({ paper: "6x9", coverPicture }).coverPicture;
}

test("a picture needs 300 dots an inch over the front and its bleed", () => {
  expect(check(1838, 2775)).toMatchObject({ warnings: [], brokenRules: [] });
  expect(check(1800, 2700).brokenRules[0]).toMatch(/would have 292.*at least 1838 by 2775/);
  expect(() => check(800, 1200)).toThrow("would have 130");
});

test("a photograph that is stored on its side is measured upright", () => {
  expect(check(2775, 1838, 6)).toMatchObject({ warnings: [], brokenRules: [] });
  expect(check(4200, 2800).warnings[0]).toMatch(/^56% of the cover picture is cut off at its sides/);
});

test.each([
  [{ coverPicture: "package.json" }, "Name a JPEG or PNG file"],
  [{ coverPicture: "nowhere.jpg" }, "there is no such file"],
  [{ coverDesign: "picture" }, "needs a picture"],
  [{ coverDesign: "mosaic", coverPicture: "front.jpg" }, "has no place for a picture"],
  [{ coverDesign: "mosiac" }, "mosaic"],
])("the cover %j is refused", (options, message) => {
  expect(() => readDesign(options)).toThrow(message);
});

test("a PNG whose pixels are damaged is refused", () => {
  const bytes = readFileSync(new URL("../../../docs/images/today.png", import.meta.url));
  const coverPicture = join(scratch, "front.png");
  writeFileSync(coverPicture, bytes);
  expect(() => readDesign({ coverPicture })).toThrow("dots an inch");
  const pixels = bytes.indexOf("IDAT") + 100;
  writeFileSync(coverPicture, bytes.fill(0, pixels, pixels + 100));
  expect(() => readDesign({ coverPicture })).toThrow("cannot be read");
});
