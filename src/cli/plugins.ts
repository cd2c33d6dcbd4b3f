import { delimiter } from "node:path";
import { Option } from "commander";
import { isOutside } from "../core/contract/outside.ts";
import { InputError } from "../core/errors.ts";
import { listed } from "../core/words.ts";
import { families } from "../registry.ts";
import { protectFile } from "./targets.ts";

/** For the help alone: the flag is taken out before the commands are made, since plugins add to them. */
export function pluginOption(): Option {
  return new Option(
    "--plugin <module>",
    "load a family from this file or package; repeatable (or PUZZLEWRIGHT_PLUGINS)",
  );
}

/** Loads the plugins of the environment and of the command line, and returns the other arguments. */
export async function takePlugins(args: readonly string[]): Promise<string[]> {
  const modules = (process.env.PUZZLEWRIGHT_PLUGINS ?? "")
    .split(new RegExp(`,|(?<!\\bfile)${delimiter}`))
    .map((name) => name.trim())
    .filter(Boolean);
  const [waiting, others] = [[...args], [] as string[]];
  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    if (word === "--") others.push(word, ...waiting.splice(0));
    else if (!/^--plugin(=|$)/.test(word)) others.push(word);
    else {
      const name = word === "--plugin" ? waiting.shift() : word.slice("--plugin=".length);
      if (!name || name.startsWith("-")) throw new InputError("--plugin needs a module: a file, or a package's name.");
      modules.push(name);
    }
  }
  if (modules.length === 0) return others;
  for (const name of modules) protectFile(name);
  await (await import("../jobs/plugins.ts")).loadPlugins(modules);
  if (families.some(isOutside)) return others;
  throw new InputError(
    `${listed(modules)} registered no family. A plugin calls registerFamily when it is imported, and leaves "puzzlewright" out of its bundle.`,
  );
}
