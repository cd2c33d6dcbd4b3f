import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("..", import.meta.url);
const page = readFileSync(new URL("docs/library.md", root), "utf8");

test.each(Array.from(page.matchAll(/```js\n(.*?)```/gs), ([, code]) => code))("library example %# runs", (code) => {
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: root,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
