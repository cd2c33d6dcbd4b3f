import { type Command, Option } from "commander";
import type { Family } from "../core/contract/family.ts";
import { describeOption, spellAsFlags, spellFlag } from "../core/contract/option-text.ts";
import { type OptionSpec, readOption } from "../core/contract/options.ts";
import { isOutside } from "../core/contract/outside.ts";
import { attempt, InputError } from "../core/errors.ts";
import { listed } from "../core/words.ts";
import { families } from "../registry.ts";
import { note } from "./output.ts";

// Makes flags from the families' descriptions of their options.

type SpecsOf = (family: Family) => readonly OptionSpec[];

const PLACEHOLDERS = {
  integer: "<n>",
  share: "<share>",
  size: "<WxH>",
  puzzle: "<input>",
  text: "<text>",
  choice: "<name>",
};

/** The options that each flag stands for. A flag that is not here is one of the command's own. */
const meanings = new WeakMap<Option, OptionSpec[]>();
/** The commands that still lack the flags of outside families. */
const waiting: { command: Command; specsOf: SpecsOf; group: string }[] = [];

export function optionFrom(spec: OptionSpec, prefix = ""): Option {
  const help = prefix + spellAsFlags(describeOption(spec, ...("bare" in spec ? [`alone: ${spec.bare}`] : [])));
  const flag = spellFlag(spec);
  if (spec.kind === "flag") return new Option(flag, help);
  if (spec.kind === "puzzle") return new Option(`${flag} ${PLACEHOLDERS.puzzle}`, help);
  const read = (typed: string): unknown => readOption(spec, typed);
  const placeholder = "bare" in spec ? PLACEHOLDERS[spec.kind].replace(/<(.*)>/, "[$1]") : PLACEHOLDERS[spec.kind];
  const choices = spec.kind === "choice" ? `. One of ${listed(spec.choices, "or")}` : "";
  return new Option(`${flag} ${placeholder}`, help + choices).argParser(read);
}

/** A flag that families share keeps its text, which each reads in its own way. It is refused only if none can. */
function shareFlag(option: Option, specs: readonly OptionSpec[]): void {
  option.argParser((typed) => {
    const readings = specs.map((spec) => attempt(() => readOption(spec, typed)));
    if (readings.every((reading) => reading instanceof InputError)) throw readings[0];
    return typed;
  });
}

function addFlag(command: Command, family: Family, spec: OptionSpec, group: string): void {
  const option = optionFrom(spec, `${family.title}: `).helpGroup(group);
  const earlier = command.options.find((other) => other.attributeName() === option.attributeName());
  const specs = earlier && meanings.get(earlier);
  if (!earlier) {
    command.addOption(option);
    meanings.set(option, [spec]);
    if (spec.kind === "flag" && spec.negation)
      command.addOption(
        new Option(spellFlag(spec).replace("--", "--no-"), `${family.title}: ${spellAsFlags(spec.negation)}`).helpGroup(
          group,
        ),
      );
  } else if (specs && earlier.isBoolean() === option.isBoolean()) {
    specs.push(spec);
    // Families that mean the same by a flag share one sentence.
    const { description } = optionFrom(spec);
    earlier.description = earlier.description.endsWith(`: ${description}`)
      ? `${earlier.description.slice(0, -description.length - 2)}, ${option.description}`
      : `${earlier.description}. ${option.description}`;
    if (!earlier.isBoolean()) shareFlag(earlier, specs);
  } else {
    const clash = `note: ${option.long} has another meaning in this command, so it is not ${family.title}'s option.`;
    command.on(`option:${earlier.name()}`, () => note(clash));
  }
}

/** Adds the built-in families' flags. Those of the others wait for `addOutsideOptions`. */
export function addFamilyOptions(command: Command, specsOf: SpecsOf, group = "Options:"): Command {
  for (const family of families.filter((one) => !isOutside(one))) {
    for (const spec of specsOf(family)) addFlag(command, family, spec, group);
  }
  waiting.push({ command, specsOf, group });
  return command;
}

/** Called once every command has its own flags, so that no outside family can take a name from one. */
export function addOutsideOptions(): void {
  for (const { command, specsOf, group } of waiting.splice(0)) {
    for (const family of families.filter(isOutside)) {
      for (const spec of specsOf(family)) addFlag(command, family, spec, group);
    }
  }
}
