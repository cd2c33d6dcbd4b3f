import type { Command } from "commander";
import { readChoice } from "../../core/contract/options.ts";
import { InputError } from "../../core/errors.ts";
import { listed } from "../../core/words.ts";
import { formatPuzzle } from "../../index.ts";
import { families } from "../../registry.ts";
import { budgetFrom, examples, formatsByFamily, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { forEachPuzzle, type Task } from "../input.ts";
import { note, print } from "../output.ts";

type Flags = PuzzleFlags & { readonly to?: string };

function listLinks(): { name: string; description: string }[] {
  return families.flatMap(({ title, links = [] }) =>
    links.map((link) => ({
      name: link.name,
      description: `${link.name} (a link that opens a ${title} in ${link.title})`,
    })),
  );
}

async function write({ puzzle, family }: Task, format: string, flags: Flags, notes: string[]): Promise<string> {
  const link = family.links?.find(({ name }) => name === format);
  if (link) return link.write(puzzle, budgetFrom(flags));
  if (listLinks().some(({ name }) => name === format))
    throw new InputError(
      `a ${family.title} puzzle cannot be written as ${format}. Use ${listed(["json", ...family.notation.formats], "or")}.`,
    );
  return formatPuzzle(puzzle, format, flags, notes);
}

function convert(inputs: string[], flags: Flags): Promise<void> {
  const formats = [...new Set(["json", ...families.flatMap(({ notation }) => notation.formats)])];
  const format = readChoice("--to", flags.to ?? "json", [...formats, ...listLinks().map(({ name }) => name)]);
  if (flags.json && format !== "json") throw new InputError(`--json asks for JSON, and --to for ${format}. Keep one.`);
  let afterBlock = false;
  return forEachPuzzle(inputs, flags, async (task) => {
    const notes: string[] = [];
    const text = await write(task, format, flags, notes);
    for (const remark of notes) note(`${task.place}note: as written, ${remark}`);
    await print(afterBlock ? `\n${text}` : text);
    afterBlock = text.includes("\n");
  });
}

export function addConvert(program: Command): void {
  puzzleCommand(program, "convert", "write a puzzle in another notation, or as a link")
    .option(
      "--to <format>",
      `${[formatsByFamily(), ...listLinks().map(({ description }) => description)].join("; ")} (default: json)`,
    )
    .option("--json", "the same as --to json, with a line for each bad puzzle too")
    .addOption(timeoutOption())
    .addHelpText(
      "after",
      examples('convert "1049 147983491" --to letters', "convert boxes.txt --to json", "convert grid.txt --to penpa"),
    )
    .action(convert);
}
