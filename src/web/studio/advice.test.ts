import { expect, test } from "vitest";
import { adaptAdvice } from "./advice.ts";

test.each([
  ["No period. ‹maxSquare› tests that.", "No period. “Max square” tests that."],
  ["Too few. It works with ‹count› 2. Or raise ‹maxSquare›.", "Too few. Or raise “Max square”."],
  ["‹wangSet› is missing.", "wang set is missing."],
  ["+--+\nname--with-dashes", "+--+\nname--with-dashes"],
])("advice names only the fields that a form has: %j", (text, adapted) => {
  expect(adaptAdvice(text, [{ name: "maxSquare" }])).toBe(adapted);
});
