import type { Command } from "commander";
import { LimitError } from "../../core/errors.ts";
import { DEFAULT_SECONDS } from "../../core/search/budget.ts";
import { writeCredit } from "../../core/words.ts";
import { runWithin } from "../deadline.ts";
import { addFamilyOptions } from "../family-flags.ts";
import { budgetFrom, examples, type PuzzleFlags, puzzleCommand, timeoutOption } from "../flags.ts";
import { readTasks, type Task } from "../input.ts";
import { complain } from "../output.ts";
import { type Drawing, PictureFile } from "../picture-file.ts";
import { OutputOption } from "../targets.ts";
import { describeFailure } from "./solve.ts";

type Flags = PuzzleFlags & { readonly output?: string; readonly solved?: boolean; readonly scale?: string };

const MAX_PICTURES = 500;

function draw({ puzzle, family, place }: Task, flags: Flags): Drawing {
  const answer = flags.solved ? family.solve(puzzle, budgetFrom(flags)) : undefined;
  if (answer && answer.status !== "solved") complain(`${place}drawn without a solution. ${describeFailure(answer)}`);
  const solution = answer?.status === "solved" ? answer.solution : undefined;
  const picture = runWithin(flags.timeout ?? DEFAULT_SECONDS, `${place}drawing`, () =>
    family.view.picture(puzzle, solution, flags),
  );
  return { picture, caption: writeCredit(puzzle) };
}

async function render(inputs: string[], flags: Flags): Promise<void> {
  const file = new PictureFile(flags.output ?? "-", flags.scale);
  const tasks: Task[] = [];
  for await (const task of readTasks(inputs, flags)) {
    if (tasks.push(task) > MAX_PICTURES)
      throw new LimitError(`one file holds at most ${MAX_PICTURES} puzzles. Split the input.`);
  }
  await file.write(
    tasks.map((task) => draw(task, flags)),
    flags.timeout,
  );
}

export function addRender(program: Command): void {
  addFamilyOptions(puzzleCommand(program, "render", "draw puzzles as SVG, PNG or PDF"), ({ view }) => view.options)
    .addOption(
      new OutputOption(
        "-o, --output <file>",
        "a .svg or .png sheet, or a .pdf with a page for each puzzle; with {n} in the name, a file for each (default: SVG on standard output)",
      ),
    )
    .option("--scale <n>", "pixels of a PNG for each unit of the SVG, up to 16 (default: 3)")
    .option("--solved", "draw a solution")
    .addOption(timeoutOption())
    .addHelpText(
      "after",
      examples(
        'render "Trading Post" -o box.svg',
        "render boxes.txt --solved -o answers.pdf",
        "render boxes.txt -o box-{n}.png",
      ),
    )
    .action(render);
}
