import type { Command } from "commander";
import type { Analysis, Family } from "../../core/contract/family.ts";
import { spellAsFlags } from "../../core/contract/option-text.ts";
import { isOutside } from "../../core/contract/outside.ts";
import { InputError } from "../../core/errors.ts";
import type { Picture } from "../../core/picture.ts";
import { withinBudget } from "../../core/search/budget.ts";
import { builtInFamilies } from "../../registry.ts";
import { EXIT, raiseExit } from "../exit.ts";
import { addFamilyOptions, optionFrom } from "../family-flags.ts";
import { budgetFrom, examples, jsonOption, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { forEachPuzzle, printHeading } from "../input.ts";
import { note, print, printJson } from "../output.ts";
import { PictureFile } from "../picture-file.ts";
import { OutputOption } from "../targets.ts";

type Flags = PuzzleFlags & { readonly output?: string };

async function analyse(family: Family, analysis: Analysis, inputs: string[], flags: Flags): Promise<void> {
  const file = flags.output === undefined ? undefined : new PictureFile(flags.output);
  const pictures: Picture[] = [];
  await forEachPuzzle(inputs, { ...flags, family: family.name }, async (task) => {
    if (task.family !== family)
      throw new InputError(`${analysis.name} is for ${family.title} puzzles, and this is ${task.family.title}.`);
    const { report, text, picture, undecided } = withinBudget(
      () => analysis.run(task.puzzle, flags, budgetFrom(flags)),
      (reason): ReturnType<Analysis["run"]> => ({ report: {}, text: "", undecided: reason }),
    );
    if (undecided) raiseExit(EXIT.undecided);
    const ending = undecided && `Undecided${text ? " beyond that" : ""}: ${undecided}. Allow more with --timeout.`;
    if (!flags.json) await printHeading(task);
    await (flags.json
      ? printJson(undecided ? Object.assign({ status: "undecided", reason: undecided }, report) : report)
      : print([spellAsFlags(text), ending].filter(Boolean).join("\n")));
    if (file && picture) pictures.push(picture);
    else if (file) note(`${task.place}nothing was found to draw.`);
  });
  await file?.write(pictures.map((picture) => ({ picture })));
}

function addAnalysis(program: Command, family: Family, analysis: Analysis): void {
  const isTaken = analysis.name === "help" || program.commands.some((other) => other.name() === analysis.name);
  const name = isTaken ? `${family.name}-${analysis.name}` : analysis.name;
  const command = puzzleCommand(program, name, analysis.description, "<input...>", family);
  if (isOutside(family)) addFamilyOptions(command, (other) => (other === family ? analysis.options : []));
  else for (const spec of analysis.options) command.addOption(optionFrom(spec));
  command
    .addOption(new OutputOption("-o, --output <file>", "draw what is found, as .svg, .png or .pdf"))
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .addHelpText("after", examples(...analysis.examples.map((line) => `${name} ${line}`)))
    .action((inputs: string[], flags: Flags) => analyse(family, analysis, inputs, flags));
}

/** A command for each analysis of these families. One whose name is taken has its family's name in front. */
export function addAnalyses(program: Command, families = builtInFamilies): void {
  for (const family of families) {
    for (const analysis of family.analyses ?? []) addAnalysis(program, family, analysis);
  }
}
