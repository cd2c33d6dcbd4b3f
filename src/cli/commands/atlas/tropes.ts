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

const CHOICES = ["boxes", "goals", "with", "without", "minDepth", "maxDepth", "tropes"];
const RANKING = ["group", "top", "lowest"];
/** Without `--top`, text shows this many groups, or every depth. JSON and tables have them all. */
const MAX_SHOWN = 10;

export async function runTropes({ graded, output, json, ...flags }: Flags): Promise<void> {
  if (!graded && !flags.tropes)
    throw new InputError("--group, --min-depth and --max-depth are for the graded leaves. Add --tropes or --graded.");
  const stray = Object.keys(flags).find((name) => !CHOICES.includes(name) && (graded || !RANKING.includes(name)));
  if (stray) throw new InputError(`${graded ? "--graded" : "--tropes"} takes no ${mention(stray)}.`);
  const file = output === undefined ? undefined : new TableFile(output);
  const tropes = flags.tropes === true || flags.tropes?.length === 0 ? undefined : flags.tropes;
  const options = { ...flags, tropes };
  const answer = async (items: readonly object[], tabulate: () => TidyTable, describe: () => string): Promise<void> => {
    if (items.length === 0)
      throw new UnmetRequest("no graded leaf fits. There is about one for each box, from depth 15: allow more.");
    await file?.write(tabulate());
    if (json) await print(items.map((item) => JSON.stringify(item)).join("\n"));
    else if (!file) await print(describe());
  };
  if (graded) {
    const leaves = await gradedLeaves(options);
    return answer(
      leaves,
      () => tabulateGradedLeaves(leaves),
      () => leaves.map(describeLeaf).join("\n"),
    );
  }
  const [shares, grouping] = [await tropeShares(options), tropes && (flags.group ?? DEFAULT_GROUPING)];
  const most = flags.top === undefined && grouping !== "depth" ? MAX_SHOWN : Infinity;
  const describe = (): string => (grouping ? describeGroups(shares, grouping, most) : describeTropes(shares));
  return answer(shares, () => tabulateShares(shares, grouping), describe);
}
