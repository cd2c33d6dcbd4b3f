import type { Command } from "commander";
import { attempt } from "../../core/errors.ts";
import { formatPuzzle } from "../../index.ts";
import { families, familyNamed } from "../../registry.ts";
import { examples, jsonOption } from "../flags.ts";
import { print, printJson } from "../output.ts";

async function list(name: string | undefined, { json }: { json?: boolean }): Promise<void> {
  for (const { notation } of name ? [familyNamed(name)] : families) {
    const width = Math.max(...notation.named.map((puzzle) => puzzle.name?.length ?? 0));
    for (const puzzle of notation.named) {
      const texts = notation.formats.map((format) => attempt(() => formatPuzzle(puzzle, format)));
      const line = texts.find((text) => typeof text === "string" && !text.includes("\n")) ?? "";
      await (json ? printJson(puzzle) : print(`${puzzle.name?.padEnd(width)}  ${line}`.trimEnd()));
    }
  }
}

async function listTechniques(name: string | undefined, { json }: { json?: boolean }): Promise<void> {
  for (const { name: family, title, techniques } of name ? [familyNamed(name)] : families) {
    const entries = Object.entries(techniques?.texts ?? {});
    const width = Math.max(...entries.map(([technique]) => technique.length));
    if (!json && entries.length > 0) await print(title);
    for (const [technique, text] of entries)
      await (json ? printJson({ family, name: technique, text }) : print(`  ${technique.padEnd(width)}  ${text}`));
  }
}

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the puzzles, or the techniques, that can be asked for by name")
    .argument("[what]", "a family, for its puzzles; or techniques")
    .argument("[family]", "after techniques: only this family's")
    .addOption(jsonOption())
    .addHelpText("after", examples("list", "list morajai --json | puzzlewright count -", "list techniques wang"))
    .action((what: string | undefined, family: string | undefined, flags) =>
      what === "techniques" ? listTechniques(family, flags) : list(what, flags),
    );
}
