import type { Command } from "commander";
import { families, familyNamed } from "../../registry.ts";
import { examples } from "../flags.ts";
import { print } from "../output.ts";

function wrapParagraph(paragraph: string): string {
  return `- ${paragraph.replace(/(.{1,96})(?: |$)/g, "$1\n  ").trimEnd()}`;
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("tell the rules of a kind of puzzle")
    .argument("[family]")
    .addHelpText("after", examples("rules morajai"))
    .action((name?: string) => {
      const told = (name ? [familyNamed(name)] : families).map(({ title, rules }) =>
        [title, ...rules.map(wrapParagraph)].join("\n"),
      );
      return print(told.join("\n\n"));
    });
}
