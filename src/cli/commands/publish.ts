import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { isDay, readDay } from "../../core/days.ts";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/words.ts";
import type { Site } from "../../site/description.ts";
import { addSiteOptions, dbOption, examples } from "../flags.ts";
import { note } from "../output.ts";

type Flags = { output: string; through?: string; db?: string; title?: string; address?: string };

/** Retractions take a day or two away. Losing more than this many suggests the wrong catalog. */
const MAX_DAYS_LOST = 7;

/** What the folder was last published with, if anything. */
function readEarlierSite(folder: string): Partial<Site> {
  try {
    const { title, address, days } = JSON.parse(readFileSync(join(folder, "api", "site"), "utf8"));
    return { title, address, days: days.filter(isDay) };
  } catch {
    return {};
  }
}

async function publish(flags: Flags): Promise<void> {
  const [{ Catalog, PublicView }, { makeSiteFiles }, { writeFolder }] = await Promise.all([
    import("../../catalog/index.ts"),
    import("../../site/static-site.ts"),
    import("../whole-folder.ts"),
  ]);
  const catalog = new Catalog(flags.db, { mustExist: true, onNote: note });
  try {
    const through = readDay("--through", flags.through ?? "today", catalog.today);
    const view = new PublicView(catalog, through);
    const [earlier, kept] = [readEarlierSite(flags.output), new Set(await view.days())];
    const [days, lost] = [kept.size, (earlier.days ?? []).filter((day) => day <= through && !kept.has(day)).length];
    if (lost > MAX_DAYS_LOST)
      throw new InputError(
        `${flags.output} has ${lost} days that this catalog lacks. Check --db, or name a new folder.`,
      );
    await writeFolder(flags.output, makeSiteFiles(view, { ...earlier, ...flags }));
    if (lost > 0) note(`Removed ${counted(lost, "day")} that the catalog no longer has.`);
    note(`Wrote a site with ${counted(days, "day")} of puzzles, through ${through}, in ${flags.output}.`);
    if (days === 0) note("Nothing is published by then. `catalog schedule --fill 7 --auto` makes a week.");
    if (through > catalog.today)
      note("note: the app shows no day before its date, but anyone can read those days' files.");
  } finally {
    await catalog.close();
  }
}

export function addPublish(program: Command): void {
  addSiteOptions(program.command("publish"))
    .description("write the public puzzles and the web app as a static site")
    .requiredOption("-o, --output <folder>", "a new folder, or one that was published to before")
    .option("--through <date>", "the last day to include (default: today)")
    .addOption(dbOption())
    .addHelpText(
      "after",
      examples("publish -o site", 'publish -o site --title "Morning Grid" --address https://example.com/grid/'),
    )
    .action(publish);
}
