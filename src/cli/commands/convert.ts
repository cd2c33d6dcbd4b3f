import type { Command } from "commander";
import { readChoice } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import { formatPuzzle } from "../../index.ts";
import { families } from "../../registry.ts";
import { examples, formatsByFamily, type PuzzleFlags, puzzleCommand } from "../flags.ts";
import { forEachPuzzle } from "../input.ts";
import { note, print } from "../output.ts";

type Flags = PuzzleFlags & { readonly to?: string };

function convert(inputs: string[], flags: Flags): Promise<void> {
  const formats = [...new Set(["json", ...families.flatMap(({ notation }) => notation.formats)])];
  const format = readChoice("--to", flags.to ?? "json", formats);
  if (flags.json && format !== "json") throw new InputError(`--json asks for JSON, and --to for ${format}. Keep one.`);
  let afterBlock = false;
  return forEachPuzzle(inputs, flags, async ({ puzzle, place }) => {
    const notes: string[] = [];
    const text = formatPuzzle(puzzle, format, flags, notes);
    for (const remark of notes) note(`${place}note: as written, ${remark}`);
    await print(afterBlock ? `\n${text}` : text);
    afterBlock = text.includes("\n");
  });
}

export function addConvert(program: Command): void {
  puzzleCommand(program, "convert", "write a puzzle in another notation")
    .option("--to <format>", `${formatsByFamily()} (default: json)`)
    .option("--json", "the same as --to json, with a line for each bad puzzle too")
    .addHelpText("after", examples('convert "1049 147983491" --to letters', "convert boxes.txt --to json"))
    .action(convert);
}
