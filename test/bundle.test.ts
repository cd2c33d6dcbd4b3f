import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { build } from "vite";
import { expect, test } from "vitest";
import { families } from "../src/index.ts";

test.each(families)(
  "a browser bundle of $name has no Node module, and runs without Node",
  async ({ name, notation }) => {
    const entry = fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry, name: "bundle", formats: ["iife"] } },
    });
    expect(Object.keys(output[0].modules).filter((id) => /node:|browser-external/.test(id))).toEqual([]);
    const use = `const family = bundle.${name}; family.solve(family.notation.read([{ number: 1, text }], {})[0].puzzle).status`;
    expect(runInNewContext(`${output[0].code};${use}`, { performance, TextEncoder, text: notation.example })).toBe(
      "solved",
    );
  },
);

test.each(["browser", "node"])("an esbuild bundle for %s carries the SAT solver inside it", (platform) => {
  const contents = `import { parsePuzzle, verify } from "./dist/index.js";
    verify(parsePuzzle("X#.O/..../X.O./...O")).then(({ verified }) => console.log(verified));`;
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles, warnings } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    platform,
    write: false,
  });
  expect(warnings).toEqual([]);
  expect(execFileSync(process.execPath, { input: outputFiles[0].text, encoding: "utf8" })).toBe("true\n");
});
