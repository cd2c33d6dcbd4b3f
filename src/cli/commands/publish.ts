import type { Command } from "commander";
import { counted } from "../../core/words.ts";
import { addSiteOptions, dbOption, examples } from "../flags.ts";
import { note } from "../output.ts";
import { Progress } from "../progress.ts";
import { OutputOption } from "../targets.ts";

type Flags = { output: string; through?: string; db?: string; title?: string; address?: string };

async function publish(flags: Flags): Promise<void> {
  const [{ openCatalog }, { listIds, planEdition }, { makeSiteFiles }, { checkNoCatalogIn, writeFolder }] =
    await Promise.all([
      import("./catalog/open.ts"),
      import("../../site/edition.ts"),
      import("../../site/static-site.ts"),
      import("../whole-folder.ts"),
    ]);
  checkNoCatalogIn(flags.output);
  const catalog = openCatalog(flags.db);
  try {
    const { edition, through, notes } = await planEdition(catalog, flags.output, flags);
    await catalog.recordPublication(listIds(edition));
    let progress: Progress | undefined;
    const onProgress = (done: number, total: number): void => {
      progress ??= new Progress("pictures", total);
      progress.update(done);
    };
    const files = await makeSiteFiles(edition, { folder: flags.output, onProgress }).finally(() => progress?.stop());
    writeFolder(flags.output, files);
    for (const text of notes) note(text);
    note(`Wrote a site with ${counted(edition.days.size, "day")} of puzzles, through ${through}, in ${flags.output}.`);
    if (edition.days.size === 0) note("Nothing is published by then. `catalog schedule --fill 7 --auto` makes a week.");
    if (!edition.address) note("With --address URL, each day also gets a page to link to, and the site gets a feed.");
    if (through <= catalog.today) return;
    note("note: anyone can read the coming days' files, though the app hides them. --through today removes them.");
    if (edition.address)
      note("A coming day gets its page and its place in the feed when you publish on or after that day.");
  } finally {
    await catalog.close();
  }
}

export function addPublish(program: Command): void {
  addSiteOptions(program.command("publish"))
    .description("write the web app and the public puzzles as a folder that any file host can serve")
    .addOption(
      new OutputOption(
        "-o, --output <folder>",
        "a new folder, or one that this catalog was published to",
      ).makeOptionMandatory(),
    )
    .option("--through <date>", "the last day to include (default: today, or the site's last day if that is later)")
    .addOption(dbOption())
    .addHelpText(
      "after",
      examples("publish -o site", 'publish -o site --title "Morning Grid" --address https://example.com/grid/'),
    )
    .action(publish);
}
