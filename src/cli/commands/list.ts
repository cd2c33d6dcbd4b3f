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

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the puzzles that can be asked for by name")
    .argument("[family]")
    .addOption(jsonOption())
    .addHelpText("after", examples("list", "list morajai --json | puzzlewright count -"))
    .action(list);
}
