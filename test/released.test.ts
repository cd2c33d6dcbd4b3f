import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch, serve } from "./command.ts";

// What programs and files depend on. A line may be added to these records, and none may change or go.

const record = (name, lines) => expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`fixtures/${name}.txt`);
const root = new URL("..", import.meta.url);

function membersOf(path, value, depth) {
  if (typeof value === "function") {
    const methods = Object.getOwnPropertyNames(value.prototype ?? {}).filter((name) => name !== "constructor");
    return [`${path}()`, ...methods.sort().map((name) => `${path}#${name}`)];
  }
  if (depth === 0 || Object.getPrototypeOf(value ?? 0) !== Object.prototype) return [path];
  return Object.keys(value)
    .sort()
    .flatMap((key) => membersOf(`${path}.${key}`, value[key], depth - 1));
}

/** Every path to a value, with its type. */
function shapeOf(path, value) {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => shapeOf(`${path}[]`, item)))];
  if (typeof value !== "object" || value === null) return [`${path}: ${value === null ? value : typeof value}`];
  return Object.keys(value)
    .sort()
    .flatMap((key) => shapeOf(`${path}.${key}`, value[key]));
}

test("the exports, with their types' names", async () => {
  const lines = [];
  for (const [name, file] of Object.entries(JSON.parse(readFileSync(new URL("package.json", root))).exports).filter(
    ([, file]) => typeof file === "string" && file.endsWith(".js"),
  )) {
    const prefix = name.replace(".", "puzzlewright");
    const exported = Object.entries(await import(new URL(file, root).href));
    const declared = readFileSync(new URL(file.replace(/js$/, "d.ts"), root), "utf8").match(/^export \{.*/m)[0];
    const types = declared.match(/\w+(?=,| \})/g).filter((name) => !exported.some(([key]) => key === name));
    lines.push(
      ...exported.flatMap(([key, value]) => membersOf(`${prefix} ${key}`, value, 2)).sort(),
      ...types.sort().map((type) => `${prefix} type ${type}`),
    );
  }
  await record("exports", lines);
});

test("the commands and their flags, each with an example in its help", async () => {
  const describe = (words) => {
    const help = run([...words, "--help"]).stdout;
    expect(help).toContain("Examples:");
    const commands =
      help
        .split("Commands:")[1]
        ?.split("\n\n")[0]
        .match(/(?<=^ {2})(?!help)[a-z]+/gm) ?? [];
    const flags = help.match(/(?<=^ {2})(?!-h,)-\S+(?: \S+)*?(?= {2}|$)/gm) ?? [];
    return [
      help.split("\n")[0].replace("Usage: ", ""),
      ...flags.sort().map((flag) => `  ${flag}`),
      ...commands.flatMap((command) => describe([...words, command])),
    ];
  };
  await record("commands", describe([]));
});

test("the fields of each command's JSON, and the routes", async () => {
  const commands = [
    ...["marupeke --size 4", "wang --size 2", "morajai --depth 3"].map((flags) => `generate ${flags} --seed 1`),
    ...["solve --explain", "count", "verify"].map((verb) => `${verb} Tunnel`),
    "solve YYY/YYY/YYY:P",
    "periods MacMahon24",
    "census --colors 04 --boxes 4444 --stats",
    "atlas --boxes 1",
    "catalog add Tunnel",
  ];
  await record(
    "json",
    commands.flatMap((line) => [line, ...shapeOf("  ", run([...line.split(" "), "--json"]).json[0])]),
  );
  const server = await serve([]);
  const { paths } = (await server.call("openapi.json")).body;
  await server.stop();
  await record(
    "routes",
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { responses }]) => `${method} ${path} ${Object.keys(responses)}`),
    ),
  );
});

test("a version 3 database opens whole, and its export imports", () => {
  const exported = readFileSync(new URL("test/fixtures/catalog-1.jsonl", root), "utf8");
  copyFileSync(new URL("test/fixtures/version-3.db", root), join(scratch, "old.db"));
  run(["catalog", "import", "-", "--db", "new.db"], exported);
  for (const db of ["old.db", "new.db"]) expect(run(["catalog", "export", "--db", db]).stdout).toBe(exported);
  const waiting = run(["catalog", "list", "--status", "verified", "--json", "--db", "old.db"]).json;
  expect(run(["catalog", "accept", waiting[0].id, "--db", "old.db"]).status).toBe(0);
  const census = ["--colors", "0367", "--boxes", "6677", "--json"];
  expect(run(["atlas", ...census, "--sample", "--db", "old.db"]).json).toEqual(
    run(["census", ...census, "--sample", "5"]).json,
  );
});
