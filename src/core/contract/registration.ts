import { InputError } from "../errors.ts";
import { listed, quoted } from "../words.ts";
import type { Verifier, WholeFamily } from "./family.ts";
import { OPTION_KINDS, type OptionSpec } from "./options.ts";

export interface Registration {
  readonly family: WholeFamily;
  /** The second implementation, or a function that loads it when it is first needed. */
  readonly verifier: Verifier | (() => Verifier | Promise<Verifier>);
}

/** The required parts of the contract, by kind. A plugin may be plain JavaScript, which no compiler has checked. */
const REQUIRED_PARTS = {
  string: ["title", "notation.example", "notation.formats.0", "view.counts"],
  number: ["generator.patience"],
  object: ["generator.stages"],
  array: [
    ...["rules", "view.options", "generator.options", "generator.examples", "review.week"],
    ...["notation.formats", "notation.options", "notation.named", "notation.fields"],
  ],
  function: [
    ...["solve", "solutions", "count", "explain", "symmetries", "canonical"],
    ...["notation.fromJson", "notation.standsAlone", "notation.continues", "notation.recognise"],
    ...["notation.read", "notation.format", "notation.readSolution"],
    ...["view.report", "view.solutionLine", "view.text", "view.picture"],
    ...["play.start", "play.move", "play.isFinished", "play.hint"],
    ...["grader.grade", "grader.describe", "generator.request", "generator.candidate"],
    ...["review.mode", "review.checks"],
  ],
};

/** The options that `generate` and `generateBatch` take for every family. */
const BATCH_OPTIONS = "count seed attempts timeout threads redis json signal onProgress onNote".split(" ");
const MAX_PARTS_NAMED = 6;

function findKind(value: unknown, path: string): string {
  const part = path.split(".").reduce((owner, key) => Object(owner)[key], value);
  return Array.isArray(part) ? "array" : part === null ? "null" : typeof part;
}

function findOptionFault(specs: readonly OptionSpec[], reserved: readonly string[] = []): string | undefined {
  const names = specs.map((spec) => spec?.name);
  for (const [k, name] of names.entries()) {
    if (!/^[a-z][a-zA-Z0-9]*$/.test(name ?? "")) return `an option's name must be in camelCase, not ${quoted(name)}`;
    if (!OPTION_KINDS.includes(specs[k].kind)) return `the kind of "${name}" must be ${listed(OPTION_KINDS, "or")}`;
    if (names.indexOf(name) < k) return `it states the option "${name}" twice`;
    if (["help", "version", "plugin", ...reserved].includes(name)) return `the option name "${name}" is reserved`;
  }
  return undefined;
}

function findFault({ family, verifier }: Registration): string | undefined {
  const missing = Object.entries(REQUIRED_PARTS).flatMap(([kind, paths]) =>
    paths.filter((path) => findKind(family, path) !== kind).map((path) => `${path} (${kind})`),
  );
  const more = missing.length > MAX_PARTS_NAMED ? [`${missing.length - MAX_PARTS_NAMED} more`] : [];
  if (missing.length > 0) return `it lacks ${listed([...missing.slice(0, MAX_PARTS_NAMED), ...more])}`;
  if (typeof verifier !== "function" && findKind(verifier, "verify") !== "function")
    return "its verifier must be an object with a verify function, or a function that loads one";
  const lists = [family.notation, family.view, ...(family.analyses ?? [])].map(({ options }) => options);
  lists.push(family.repairOptions ?? []);
  return (
    findOptionFault(family.generator.options, BATCH_OPTIONS) ??
    lists.map((specs) => findOptionFault(specs)).find(Boolean)
  );
}

/** Throws `InputError` for a registration that breaks the contract, or whose name is taken. */
export function checkRegistration(registration: Registration, taken: readonly string[]): void {
  if (findKind(registration, "family.name") !== "string")
    throw new InputError("registerFamily takes { family, verifier }, and the family needs a name.");
  const { name } = registration.family;
  const fault = !/^[a-z][a-z0-9]*$/.test(name)
    ? "a name is lower-case letters and digits, starting with a letter"
    : taken.includes(name)
      ? "there is a family of that name already"
      : findFault(registration);
  if (fault) throw new InputError(`cannot register the family ${quoted(name)}: ${fault}.`);
}
