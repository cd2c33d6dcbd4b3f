import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { Catalog, exportCatalog } from "../src/catalog/index.ts";
import { spellForDesk } from "../src/web/desk/wording.ts";
import { scratch, serve, TOKEN } from "./command.ts";
import { ANN, accepted, all, made } from "./stock.ts";

const server = await serve(["--db", "tasks.db"]);
afterAll(() => server.stop());

/** Starts a task, and gives it once it has ended. */
async function perform(kind, body = {}) {
  const { id } = (await server.call(`review/tasks/${kind}`, body)).body;
  const findEnded = async () =>
    (await server.call("review/tasks")).body.tasks.find((task) => task.id === id && task.state !== "running");
  return vi.waitUntil(findEnded, { timeout: 200_000, interval: 200 });
}

async function download({ id }) {
  const headers = { Authorization: `Bearer ${TOKEN}` };
  return (await fetch(`${server.url}api/review/tasks/${id}/file`, { headers })).text();
}

test("a backup goes in and comes out the same, and its round is printed", async () => {
  const source = new Catalog(join(scratch, "source.db"));
  await source.reserveAll(await accepted(source, await made("marupeke", { size: 4 })), { ...ANN, book: "冬" });
  const backup = `${(await all(exportCatalog(source))).join("\n")}\n`;
  await source.close();
  // The blank lines take the file past the limit of other requests.
  const imported = await perform("import", backup + `${" ".repeat(1000)}\n`.repeat(200));
  expect(imported).toMatchObject({ state: "done", done: 1, total: 1, outcome: "Imported 1 entry." });
  expect(await download(await perform("export"))).toBe(backup);
  const printed = await perform("print", { round: "冬", paper: "key" });
  expect([printed.file, await download(printed)]).toEqual(["冬-key.pdf", expect.stringMatching(/^%PDF.*%%EOF/s)]);
});

test("a task that is refused says why in the desk's own terms", async () => {
  const { state, outcome } = await perform("import", '{"family":"marupeke"}');
  expect([state, spellForDesk(outcome)]).toEqual([
    "failed",
    "line 1: this is no line of an export. For plain puzzles use “Add puzzles”, under Queue. Nothing was imported.",
  ]);
});

test("the same task does not run twice at once, and can be stopped", async () => {
  const { id } = (await server.call("review/tasks/fill", { days: "1000" })).body;
  expect((await server.call("review/tasks/fill", { days: "1" })).status).toBe(409);
  const remove = async () => (await server.call(`review/tasks/${id}`, undefined, { method: "DELETE" })).body.tasks;
  expect(await remove()).toContainEqual(expect.objectContaining({ id, state: "stopped" }));
  expect(await remove()).not.toContainEqual(expect.objectContaining({ id }));
});
