import { expect, test } from "vitest";
import { parsePuzzle } from "../index.ts";
import doJob from "./jobs.ts";

test("a job is done by its name, and gives plain data", async () => {
  const output = await doJob({ name: "examine", input: { puzzle: parsePuzzle("Trading Post") }, plugins: [] });
  expect(output).toMatchObject({ outcome: "verified" });
  expect(structuredClone(output)).toStrictEqual(output);
});
