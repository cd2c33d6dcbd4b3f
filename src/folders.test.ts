import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("every folder has quick tests of its own", () => {
  const hasTests = (folder) =>
    readdirSync(`src/${folder}`, { recursive: true }).some((name) => /\.test\.ts$/.test(name));
  const folders = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).filter((name) => !hasTests(name))).toEqual([]);
});
