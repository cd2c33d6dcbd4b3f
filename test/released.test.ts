import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./command.ts";

// What users stored with a released version opens whole.

const root = new URL("..", import.meta.url);

test("a version 3 database opens whole, and its export imports", () => {
  const exported = readFileSync(new URL("test/fixtures/catalog-1.jsonl", root), "utf8");
  copyFileSync(new URL("test/fixtures/version-3.db", root), join(scratch, "old.db"));
  run(["catalog", "import", "-", "--db", "new.db"], exported);
  for (const db of ["old.db", "new.db"]) expect(run(["catalog", "export", "--db", db]).stdout).toContain(exported);
  const waiting = run(["catalog", "list", "--status", "verified", "--json", "--db", "old.db"]).json;
  expect(run(["catalog", "accept", waiting[0].id, "--db", "old.db"]).status).toBe(0);
  const census = ["--colors", "0367", "--boxes", "6677", "--json"];
  expect(run(["atlas", ...census, "--sample", "--db", "old.db"]).json).toEqual(
    run(["census", ...census, "--sample", "5"]).json,
  );
});
