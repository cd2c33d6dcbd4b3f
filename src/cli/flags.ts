import { type Command, Option } from "commander";
import type { Family } from "../core/contract/family.ts";
import { type OptionSpec, splitItems } from "../core/contract/options.ts";
import { InputError } from "../core/errors.ts";
import type { ReadOptions } from "../core/reading/importer.ts";
import { Budget, DEFAULT_SECONDS } from "../core/search/budget.ts";
import { quoted } from "../core/words.ts";
import { families } from "../registry.ts";
import { addFamilyOptions } from "./family-flags.ts";
import { SHARED_GROUPS } from "./help.ts";

/** The flags that commands over puzzles share. The families' own are among them too. */
export type PuzzleFlags = ReadOptions & { readonly json?: boolean; readonly timeout?: number; readonly db?: string };

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  puzzlewright ${line}`).join("\n")}`;
}

export function formatsByFamily(shown: readonly Family[] = families): string {
  return `json; ${shown.map(({ title, notation }) => `${notation.formats.join(", ")} (${title})`).join("; ")}`;
}

/** A command that reads puzzles. One that serves a single family has only that family's ways of reading. */
export function puzzleCommand(
  program: Command,
  name: string,
  description: string,
  input = "<input...>",
  only?: Family,
): Command {
  const command = program
    .command(name)
    .description(description)
    .argument(input, "files, - for standard input, a puzzle's own text, a name from `list`, or catalog ids")
    .optionsGroup(SHARED_GROUPS.reading);
  if (!only) command.option("--family <name>", `read the input as ${families.map(({ name }) => name).join(" or ")}`);
  command
    .option("--from <format>", `read the input as ${formatsByFamily(only && [only])}`)
    .addOption(dbOption().helpGroup(SHARED_GROUPS.reading));
  const listSpecs = (family: Family): readonly OptionSpec[] =>
    family === (only ?? family) ? family.notation.options : [];
  return addFamilyOptions(command, listSpecs, SHARED_GROUPS.reading).optionsGroup("Options:");
}

/** For a flag that takes a list, in one word or in several uses. */
export function readList(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...splitItems(typed)];
}

function readSeconds(typed: string): number {
  const seconds = Number(typed.replace(/\s*s$/, ""));
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InputError(`--timeout must be a number of seconds above 0, not ${quoted(typed)}.`);
}

export function timeoutOption(help = `give up on a puzzle after this long (default: ${DEFAULT_SECONDS})`): Option {
  return new Option("--timeout <seconds>", help).argParser(readSeconds).helpGroup(SHARED_GROUPS.work);
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "the most threads to use (default: one for each core)").helpGroup(
    SHARED_GROUPS.work,
  );
}

export function dbOption(): Option {
  return new Option("--db <file>", "the catalog's database (default: in your data folder)");
}

export function addSiteOptions(command: Command): Command {
  return command
    .option("--title <text>", "the site's name (default: Puzzlewright)")
    .option("--address <url>", "the site's public URL; with it, each day has a page, and the site a feed and a sitemap")
    .option("--workshop", "offer Boxes, the Studio, the Atlas and the review desk in the site's menu (the default)")
    .option("--no-workshop", "leave those pages out, for a site that is only for players");
}

export function jsonOption(each = "puzzle"): Option {
  return new Option("--json", `print a line of JSON for each ${each}`);
}

export function budgetFrom({ timeout }: PuzzleFlags): Budget {
  return new Budget({ seconds: timeout });
}

/** `4G`, `1.5 GB` or `800M`. A bare number is megabytes. */
function readMemory(typed: string): number {
  const [, amount, unit = "M"] = /^(\d+(?:\.\d+)?)\s*(?:([KMGT])I?B?)?$/.exec(typed.trim().toUpperCase()) ?? [];
  if (!amount) throw new InputError(`--memory must be a size such as 800M or 4G, not ${quoted(typed)}.`);
  return Math.floor(Number(amount) * 1024 ** ("KMGT".indexOf(unit) + 1));
}

/** Adds the flags that say how much of this machine to use. */
export function addMachineOptions(command: Command): Command {
  return command
    .optionsGroup(SHARED_GROUPS.work)
    .option(
      "--engine <name>",
      "where a census runs: cpu, gpu, or auto for whichever a short trial finds faster (default: auto)",
    )
    .addOption(threadsOption())
    .option("--memory <size>", "the most memory to use, such as 4G (default: 70% of what is free)", readMemory)
    .optionsGroup("Options:");
}

export function redisOption(purpose: string): Option {
  return new Option(
    "--redis [url]",
    `${purpose} this Redis or Valkey server (alone: the URL in PUZZLEWRIGHT_REDIS)`,
  ).helpGroup(SHARED_GROUPS.work);
}

/** A URL in the environment stays out of the list of processes, where other users could read its password. */
export function readRedis(flag: unknown): string | undefined {
  if (flag !== true) return flag as string | undefined;
  if (process.env.PUZZLEWRIGHT_REDIS) return process.env.PUZZLEWRIGHT_REDIS;
  throw new InputError("--redis needs a URL, after it or in PUZZLEWRIGHT_REDIS.");
}
