import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parsePuzzle, verify } from "../src/index.ts";
import { call } from "./call.ts";
import { CLI, scratch } from "./command.ts";

const root = new URL("..", import.meta.url);
/** scripts/check-install.sh runs this page, in an installed package. */
const WALKTHROUGHS = "docs/walkthroughs.md";
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(new URL("docs", root)).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
writeFileSync(join(scratch, "puzzlewright"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });

describe.each(pages)("%s", (name) => {
  const page = readFileSync(new URL(name, root), "utf8");
  const blocks = (language) =>
    Array.from(page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);

  test("has examples that run", async () => {
    const home = join(scratch, name.replace("/", "-"));
    mkdirSync(join(home, "node_modules"), { recursive: true });
    symlinkSync(root, join(home, "node_modules", "puzzlewright"));
    const place = {
      cwd: home,
      encoding: "utf8",
      env: { ...process.env, HOME: home, XDG_DATA_HOME: home, PATH: scratch + delimiter + process.env.PATH },
    };
    const runnable = (language) => (name === WALKTHROUGHS ? [] : blocks(language));
    const results = [
      ...runnable("js").map((code) => spawnSync(process.execPath, ["--input-type=module", "-e", code], place)),
      ...runnable("sh").map((code) =>
        spawnSync("bash", ["-euo", "pipefail", "-c", code.replaceAll("npx ", "")], place),
      ),
    ];
    expect(results.filter(({ status }) => status !== 0).map(({ stderr }) => stderr)).toEqual([]);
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
