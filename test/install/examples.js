// How the tests read a page of the manual. CONTRIBUTING.md states these rules for those who write one.
import assert from "node:assert/strict";

/** The blocks that are run, each with the output that the page shows for it in a `text` block. */
export function listExamples(page) {
  const blocks = page.matchAll(/^```(sh|js)\n(.*?)^```\n(?:\s*^```text\n(.*?)^```)?/gms);
  return Array.from(blocks, ([, language, code, shown = ""]) => ({ language, code, shown }));
}

/** The program and the arguments that run a block. Both of its outputs go to standard output, as on a terminal. */
export function commandFor({ language, code }) {
  return language === "js"
    ? [process.execPath, ["--input-type=module", "-e", code]]
    : ["bash", ["-euo", "pipefail", "-c", `exec 2>&1\n${code.replaceAll("npx puzzlewright", "puzzlewright")}`]];
}

/** Each line that is shown must have been printed, in that order. An ellipsis stands for anything. */
export function checkOutput({ code, shown }, printed) {
  const squeeze = (text) => text.replace(/\s+/g, " ").trim();
  let rest = squeeze(printed);
  for (const piece of shown.split(/\n|…/).map(squeeze)) {
    const at = rest.indexOf(piece);
    assert.ok(at >= 0, `The manual shows "${piece}" for\n${code}\nbut that prints\n${printed}`);
    rest = rest.slice(at + piece.length);
  }
}
