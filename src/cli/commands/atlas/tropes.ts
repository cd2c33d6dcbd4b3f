import { gradedLeaves } from "../../../census/tropes/leaves.ts";
import { DEFAULT_GROUPING, type Grouping } from "../../../census/tropes/options.ts";
import {
  describeGroups,
  describeLeaf,
  describeTropes,
  tabulateGradedLeaves,
  tabulateShares,
} from "../../../census/tropes/report.ts";
import { type TropeShareOptions, tropeShares } from "../../../census/tropes/shares.ts";
import { UnmetRequest } from "../../../core/contract/generator.ts";
import { InputError } from "../../../core/errors.ts";
import type { TidyTable } from "../../../core/tidy.ts";
import { mention } from "../../../core/words.ts";
import { print } from "../../output.ts";
import { TableFile } from "../../table-file.ts";

// The questions to the atlas's graded leaves.

type Flags = Omit<TropeShareOptions, "tropes" | "group"> & {
  readonly tropes?: string[] | true;
  readonly group?: Grouping;
  readonly graded?: boolean;
  readonly output?: string;
  readonly json?: boolean;
};

interface Answer {
  readonly items: readonly object[];
  tabulate(): TidyTable;
  describe(): string;
}

const CHOICES = ["boxes", "goals", "with", "without", "minDepth", "maxDepth", "tropes"];
const RANKING = ["group", "top", "lowest"];
/** Without `--top`, text shows this many groups, or every depth. JSON and tables have them all. */
const MAX_SHOWN = 10;

async function findLeaves(options: TropeShareOptions): Promise<Answer> {
  const items = await gradedLeaves(options);
  return { items, tabulate: () => tabulateGradedLeaves(items), describe: () => items.map(describeLeaf).join("\n") };
}

async function findShares(options: TropeShareOptions, grouping?: Grouping): Promise<Answer> {
  const items = await tropeShares(options);
  const shown = options.top === undefined && grouping !== "depth" ? items.slice(0, 1 + MAX_SHOWN) : items;
  return {
    items,
    tabulate: () => tabulateShares(items, grouping),
    describe: () => (grouping ? describeGroups(shown, grouping, items.length - shown.length) : describeTropes(items)),
  };
}

export async function runTropes({ graded, output, json, ...flags }: Flags): Promise<void> {
  if (!graded && !flags.tropes)
    throw new InputError("--group, --min-depth and --max-depth are for the graded leaves. Add --tropes or --graded.");
  const stray = Object.keys(flags).find((name) => !CHOICES.includes(name) && (graded || !RANKING.includes(name)));
  if (stray) throw new InputError(`${graded ? "--graded" : "--tropes"} takes no ${mention(stray)}.`);
  const file = output === undefined ? undefined : new TableFile(output);
  const tropes = flags.tropes === true || flags.tropes?.length === 0 ? undefined : flags.tropes;
  const options = { ...flags, tropes };
  const answer = await (graded
    ? findLeaves(options)
    : findShares(options, tropes && (flags.group ?? DEFAULT_GROUPING)));
  if (answer.items.length === 0)
    throw new UnmetRequest("no graded leaf fits. There is about one for each box, from depth 15: allow more.");
  await file?.write(answer.tabulate());
  if (json) await print(answer.items.map((item) => JSON.stringify(item)).join("\n"));
  else if (!file) await print(answer.describe());
}
