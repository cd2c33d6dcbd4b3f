import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Row, runCommand } from "./measure.ts";

const TARGET_SECONDS = 60;

/** The example recipes, each from nothing to its interior and its cover. */
export async function* books(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), "puzzlewright-"));
  for (const name of ["marupeke", "mixed"]) {
    const recipe = fileURLToPath(new URL(`../examples/books/${name}.yaml`, import.meta.url));
    const files = ["-o", join(folder, "book.pdf"), "--cover", join(folder, "cover.pdf")];
    const { seconds, stderr, peak } = runCommand(["book", "--recipe", recipe, "--seed", "1", ...files]);
    const [size] = /\d+ puzzles on \d+ pages/.exec(stderr) ?? [];
    if (!size) throw new Error(`${name}: ${stderr}`);
    const what = `the ${name} recipe, with its cover`;
    yield { what, ours: seconds, baseline: "the target", theirs: TARGET_SECONDS, remark: `${size}, ${peak}` };
  }
  rmSync(folder, { recursive: true });
}
