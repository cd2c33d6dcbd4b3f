// Writes each example of the installed manual to manual/ as a TypeScript file. See scripts/check-install.sh.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGE = "node_modules/puzzlewright";
const pages = ["README.md", ...readdirSync(`${PACKAGE}/docs`, { recursive: true }).map((name) => `docs/${name}`)];

mkdirSync("manual");
for (const page of pages.filter((name) => name.endsWith(".md"))) {
  const examples = [...readFileSync(`${PACKAGE}/${page}`, "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)];
  for (const [k, [, code]] of examples.entries()) writeFileSync(`manual/${page.replace(/\W/g, "-")}-${k + 1}.ts`, code);
}
assert.ok(readdirSync("manual").length > 0, "the manual has no examples");
