import type { Command, Option } from "commander";
import { SHARED_GROUPS } from "../../src/cli/help.ts";
import { makeProgram } from "../../src/cli/program.ts";
import { capitalise } from "../../src/core/words.ts";

// Writes the manual's pages of commands from the definitions that `--help` prints.

const NOTICE = "<!-- `npm run manual` writes this page from the command's own definitions. -->";

/** A text of the help as a sentence in Markdown, where flags are code and nothing else is markup. */
function writeSentence(text: string): string {
  const marked = text
    .split("`")
    .map((part, k) => (k % 2 ? part : part.replace(/[*_<]/g, "\\$&").replace(/(?<![\w-])--[a-z][a-z-]*/g, "`$&`")))
    .join("`");
  return `${capitalise(marked).replaceAll("|", "\\|").replace(/\.$/, "")}.`;
}

function writeTable(heading: string, rows: readonly (readonly [string, string])[]): string[] {
  const lines = rows.map(([name, text]) => `| ${name.replaceAll("|", "\\|")} | ${writeSentence(text)} |`);
  return rows.length > 0 ? [[`| ${heading} | Meaning |`, "|---|---|", ...lines].join("\n")] : [];
}

function writeOptions(options: readonly Option[]): string[] {
  return writeTable(
    "Option",
    options.map(({ flags, description }) => [`\`${flags}\``, description]),
  );
}

function isForReading({ helpGroupHeading }: Option): boolean {
  return helpGroupHeading === SHARED_GROUPS.reading;
}

/** What the help prints after its options: remarks, and then examples. */
function writeAfterword(command: Command): string[] {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const [remarks, examples] = help.slice(command.helpInformation().length).split("Examples:\n");
  return [
    ...(remarks.trim() ? [`\`\`\`\n${remarks.replace(/^\n+|\s+$/g, "")}\n\`\`\``] : []),
    ...(examples ? [`\`\`\`bash\n${examples.replace(/^ {2}/gm, "").trim()}\n\`\`\``] : []),
  ];
}

function writeCommand(command: Command, path: readonly string[]): string[] {
  const options = command.options.filter(({ hidden }) => !hidden);
  return [
    `${"#".repeat(Math.min(path.length, 2))} ${path.join(" ")}`,
    writeSentence(command.description()),
    `    puzzlewright ${path.join(" ")} ${command.usage()}`,
    ...writeTable(
      "Argument",
      command.registeredArguments
        .filter(({ description }) => description)
        .map((one) => [`\`${one.name()}\``, one.description]),
    ),
    ...writeOptions(options.filter((option) => !isForReading(option))),
    ...(options.some(isForReading)
      ? ["It also takes [the options for reading input](README.md#options-for-reading-input)."]
      : []),
    ...writeAfterword(command),
    ...command.commands.flatMap((inner) => writeCommand(inner, [...path, inner.name()])),
  ];
}

function writeIndex(program: Command): string[] {
  const groups = [...new Set(program.commands.map((command) => command.helpGroup()))];
  const solve = program.commands.find((command) => command.name() === "solve");
  return [
    "# Commands",
    "Each command has a page, which holds what `puzzlewright COMMAND --help` prints. [Input](../input.md) and [output](../output.md) work alike in all of them, and [the glossary](../../glossary.md) explains the terms.",
    ...groups.flatMap((group) => [
      `## ${group.replace(/:$/, "")}`,
      ...writeTable(
        "Command",
        program.commands
          .filter((command) => command.helpGroup() === group)
          .map((command) => [`[${command.name()}](${command.name()}.md)`, command.description()]),
      ),
    ]),
    "## Options for every command",
    ...writeOptions(program.options),
    "## Options for reading input",
    "The commands that read puzzles share these options. An option that names a family applies only to that family's puzzles.",
    ...writeOptions(solve?.options.filter(isForReading) ?? []),
  ];
}

/** The text of each page, by its path in the repository. */
export function writeCommandPages(): Map<string, string> {
  const program = makeProgram();
  const pages = [
    ["README", writeIndex(program)] as const,
    ...program.commands.map((command) => [command.name(), writeCommand(command, [command.name()])] as const),
  ];
  return new Map(
    pages.map(([name, blocks]) => [`docs/reference/commands/${name}.md`, `${[NOTICE, ...blocks].join("\n\n")}\n`]),
  );
}
