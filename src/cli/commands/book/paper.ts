import { showRound } from "../../../catalog/sets/round.ts";
import { InputError } from "../../../core/errors.ts";
import { counted, listed, quoted } from "../../../core/words.ts";
import type { Design } from "../../../print/book/design.ts";
import { type Paper, printPaper } from "../../../print/round/papers.ts";
import { note } from "../../output.ts";
import { WholeFile, writeTogether } from "../../whole-file.ts";
import type { BookFlags } from "./flags.ts";
import { readCatalog } from "./gather.ts";

/** `book --reserved NAME --as PAPER`. */
export async function writePaper(
  paper: Paper,
  design: Design,
  inputs: readonly string[],
  flags: BookFlags,
): Promise<void> {
  const { reserved, output = "" } = flags;
  if (reserved === undefined || inputs.length > 0)
    throw new InputError("--as prints a round of the catalog. Name it with --reserved, and name no other puzzles.");
  const file = new WholeFile(output);
  const round = await readCatalog(flags, (catalog) => showRound(catalog, reserved));
  const { pdf, pageCount, warnings } = await printPaper(round, paper, design, flags);
  writeTogether([[file, pdf]]);
  if (round.extras.length > 0)
    note(`note: the paper leaves out what is not in the contest: ${listed(round.extras.map(({ id }) => id))}.`);
  for (const warning of [...round.warnings, ...warnings]) note(`warning: ${warning}`);
  note(`Wrote the ${paper} of ${quoted(round.name)} on ${counted(pageCount, "page")} in ${output}.`);
}
