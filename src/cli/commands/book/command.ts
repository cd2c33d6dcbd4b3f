import type { Command } from "commander";
import { examples, puzzleCommand, threadsOption, timeoutOption } from "../../flags.ts";

export function addBook(program: Command): void {
  puzzleCommand(program, "book", "make a print-ready PDF book of verified puzzles", "[input...]")
    .requiredOption("-o, --output <file>", "the PDF")
    .option("--reserved <name>", "take the catalog's puzzles that are reserved under this name")
    .option("--title <text>", "default: Puzzles, or the name given to --reserved")
    .option("--author <text>", "for the title page")
    .option("--paper <size>", "a4, a5, letter or 6x9 (default: a4)")
    .option("--gutter <mm>", "extra margin at the spine, in millimetres (default: 8)")
    .option("--per-page <n>", "puzzles on a page, up to 12 (default: 2 on a4 and letter, otherwise 1)")
    .option("--no-answers", "leave the answers out, as for a competition")
    .option("--sort", "order the puzzles by stars, then by time (default with --reserved)")
    .option("--order <by>", "sort by stars or by level")
    .addOption(threadsOption())
    .addOption(timeoutOption())
    .addHelpText(
      "after",
      examples(
        'book puzzles.jsonl -o book.pdf --title "Winter Grids" --paper 6x9',
        "book --reserved winter -o winter.pdf",
        "catalog set --json | puzzlewright book - -o round.pdf",
      ),
    )
    .action(async (inputs, flags) => (await import("./run.ts")).runBook(inputs, flags));
}
