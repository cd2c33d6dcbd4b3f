import { expect, test } from "vitest";
import { wangView } from "./view.ts";

test("the controls speak of hints only where there are any", () => {
  const puzzle = { family: "wang", mode: "rotation-only" };
  expect(wangView.controls(puzzle, true)).toContain("hint");
  expect(wangView.controls(puzzle, false)).not.toContain("hint");
});
