import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call } from "../../test/call.ts";
import { scratch } from "../../test/command.ts";
import { makeProgram } from "./program.ts";
import { OutputOption } from "./targets.ts";

const PUZZLE = "X#.O/..../X.O./...O";
const at = (name) => join(scratch, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const modeOf = (name) => fs.statSync(at(name)).mode & 0o777;

await call(`catalog add ${PUZZLE} --db catalog.db`);
fs.writeFileSync(at("input.csv"), PUZZLE);
fs.symlinkSync(".", at("here"));

/** Other names of a file, which end as an output's would. */
function listAliases(name) {
  fs.symlinkSync(name, at(`soft-${name}.pdf`));
  fs.linkSync(at(name), at(`hard-${name}.csv`));
  return [name, at(name), `here/${name}`, `soft-${name}.pdf`, `hard-${name}.csv`];
}
const [INPUTS, CATALOGS] = ["input.csv", "catalog.db"].map(listAliases);

const listCommands = (command, words = []) => [
  { command, words },
  ...command.commands.flatMap((inner) => listCommands(inner, [...words, inner.name()])),
];
const COMMANDS = listCommands(makeProgram());
const isOutput = (option) => option instanceof OutputOption;
const WRITERS = COMMANDS.flatMap(({ command, words }) =>
  command.options.filter(isOutput).map((option) => [`${words.join(" ")} ${option.long}`, command, words, option]),
);

describe.each(WRITERS)("%s", (_, command, words, { long }) => {
  const needed = command.registeredArguments.filter(({ required }) => required).map(() => PUZZLE);
  const others = command.options.filter((option) => option.long !== long);

  async function expectRefusal(flags, says) {
    const before = ["input.csv", "catalog.db"].map(read);
    const { status, stderr } = await call([...words, ...flags]);
    expect([flags, status, stderr]).toEqual([flags, 2, expect.stringMatching(says)]);
    expect(["input.csv", "catalog.db"].map(read)).toEqual(before);
  }

  test("replaces no database, named or not", async () => {
    for (const target of [...CATALOGS, "catalog.db-wal"])
      await expectRefusal([...needed, long, target], /is a database/);
    if (others.some((option) => option.long === "--db"))
      await expectRefusal([...needed, "--db", "new.csv", long, "here/new.csv"], /is a database/);
  });

  test("replaces no input and no other output", async () => {
    const inputs = others.filter((option) => !isOutput(option) && /<(file|input)>/.test(option.flags));
    const uses = inputs.map((option) => [...needed, option.long, "input.csv"]);
    if (/input|file/.test(command.registeredArguments[0]?.name())) uses.push(["input.csv"]);
    for (const use of uses)
      for (const target of INPUTS) await expectRefusal([...use, long, target], /is an input|is a database/);
    for (const other of others.filter(isOutput))
      await expectRefusal([...needed, other.long, "both.pdf", long, "here/both.pdf"], /both write/);
    await expectRefusal([...needed, long, "catalog.db"], /Name another file/);
  });
});

test("every flag that says it writes a file is an output, and only the output layer writes", () => {
  const options = COMMANDS.flatMap(({ command }) => command.options);
  const writing = options.filter(
    ({ flags, description }) => /file|folder/.test(flags) && /\b(write|draw)/.test(description),
  );
  expect(writing.filter((option) => !isOutput(option)).map(({ flags }) => flags)).toEqual([]);
  expect(WRITERS.length).toBeGreaterThan(10);
  const source = new URL("../", import.meta.url);
  const writers = fs
    .readdirSync(source, { recursive: true })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .filter((name) =>
      /\b(writeFile|appendFile|createWriteStream|copyFile)/.test(fs.readFileSync(new URL(name, source), "utf8")),
    );
  expect(writers.filter((name) => !name.startsWith("store/"))).toEqual(["cli/whole-file.ts"]);
});

test("a recipe's files and numbered pictures are protected too (slow)", async () => {
  fs.writeFileSync(at("r.yaml"), "title: T\nexclude: input.csv\nchapters: [{family: marupeke, count: 1}]");
  expect((await call("book --recipe r.yaml -o b.pdf --save-puzzles here/input.csv")).stderr).toMatch(/recipe reads/);
  fs.symlinkSync("catalog.db", at("picture-2.svg"));
  expect((await call("render input.csv input.csv -o picture-{n}.svg")).stderr).toMatch(/is a database/);
  expect([read("input.csv"), fs.existsSync(at("picture-1.svg"))]).toEqual([PUZZLE, false]);
});

test("an export is private, keeps a mode that its owner chose, and is written through a link", async () => {
  fs.symlinkSync("backup.jsonl", at("latest.jsonl"));
  await call("catalog export --db catalog.db -o latest.jsonl");
  expect(modeOf("backup.jsonl")).toBe(0o600);
  fs.chmodSync(at("backup.jsonl"), 0o664);
  expect((await call("catalog export --db catalog.db -o latest.jsonl")).status).toBe(0);
  expect([modeOf("backup.jsonl"), fs.lstatSync(at("latest.jsonl")).isSymbolicLink()]).toEqual([0o664, true]);
});

test("an export with --db forgotten leaves the backup, whether or not there is a default catalog", async () => {
  await call("catalog export --db catalog.db -o kept.jsonl");
  const backup = read("kept.jsonl");
  expect((await call("catalog export -o kept.jsonl")).status).toBe(2);
  await call("catalog add Tunnel");
  expect(await call("catalog export -o kept.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another catalog/),
  });
  expect(read("kept.jsonl")).toBe(backup);
});

test("a .csv file has a byte-order mark, and standard output has none", async () => {
  await call("grade input.csv -o grades.csv");
  expect(read("grades.csv")).toBe(`\ufeff${(await call("grade input.csv --csv")).stdout}`);
});
