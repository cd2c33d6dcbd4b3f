import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeCommandPages } from "../scripts/manual/commands.ts";
import { parsePuzzle, verify } from "../src/index.ts";
import { call } from "./call.ts";
import { CLI, scratch } from "./command.ts";
import { checkOutput, commandFor, listExamples } from "./install/examples.js";

const root = new URL("..", import.meta.url);
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...readdirSync(new URL("docs", root), { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];
writeFileSync(join(scratch, "puzzlewright"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });

const readPage = (name) => readFileSync(new URL(name, root), "utf8");

test("the pages of commands are as `npm run manual` writes them", () => {
  const written = pages.filter((name) => name.startsWith("docs/reference/commands/"));
  expect(new Map(written.map((name) => [name, readPage(name)]))).toEqual(writeCommandPages());
});

test("the index leads to every page, and the page on difficulty shows every technique", async () => {
  const index = readPage("docs/README.md");
  const unlisted = pages.filter(
    (name) => /^docs\/(?!README|reference\/commands)/.test(name) && !index.includes(`(${name.slice(5)})`),
  );
  expect(unlisted).toEqual([]);
  const names = (await call("list techniques")).stdout.match(/(?<=^ {2})\w+(?= +(?! |Every shortest))/gm);
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) expect(readPage("docs/reference/difficulty.md")).toContain(`difficulty/${name}.svg`);
});

describe.each(pages)("%s", (name) => {
  const page = readPage(name);
  const blocks = (language) =>
    Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);

  test("has examples that run", async () => {
    const home = join(scratch, name.replaceAll("/", "-"));
    mkdirSync(join(home, "node_modules"), { recursive: true });
    symlinkSync(root, join(home, "node_modules", "puzzlewright"));
    const place = {
      cwd: home,
      encoding: "utf8",
      env: { ...process.env, HOME: home, XDG_DATA_HOME: home, PATH: scratch + delimiter + process.env.PATH },
    };
    // scripts/check-install.sh follows the guides, in an installed package.
    for (const example of name.startsWith("docs/guides/") ? [] : listExamples(page)) {
      const { status, stdout, stderr } = spawnSync(...commandFor(example), place);
      expect(status, example.code + stdout + stderr).toBe(0);
      checkOutput(example, stdout);
    }
    for (const json of blocks("json")) expect(await verify(parsePuzzle(json))).toMatchObject({ verified: true });
    for (const [, command, rest] of blocks("bash")
      .join("")
      .matchAll(/puzzlewright((?: [a-z]+)+)(.*)/g)) {
      const { stdout } = await call([...command.trim().split(" "), "--help"]);
      for (const flag of rest.match(/--[a-z-]+/g) ?? []) expect(stdout).toContain(flag);
    }
  });

  test("has links that lead somewhere", () => {
    const broken = Array.from(page.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).filter(([, path, anchor]) => {
      const target = new URL(path, new URL(name, root));
      if (!existsSync(target)) return true;
      const headings = anchor
        ? readFileSync(target, "utf8")
            .toLowerCase()
            .match(/(?<=^#+ ).*/gm)
        : [""];
      return !headings.some((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
