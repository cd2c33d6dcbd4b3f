import type { Command } from "commander";
import type { BoxTable } from "../../census/table.ts";
import { InputError } from "../../core/errors.ts";
import { examples, jsonOption, readList } from "../flags.ts";
import { note, print, printJson } from "../output.ts";
import { WholeFile } from "../whole-file.ts";

type Flags = { boxes?: string[]; colors?: string[]; db?: string; output?: string; sample?: boolean; json?: boolean };

async function formatAtlasFile(name: string, tables: readonly BoxTable[], states: number): Promise<string> {
  if (/csv$/i.test(name)) {
    const { csvHeader, csvRows } = await import("../../census/report.ts");
    return `${[csvHeader(false, false), ...tables.map(csvRows)].join("\n")}\n`;
  }
  const { atlasHtml, atlasSvg } = await import("../../print/atlas-report.ts");
  return (/svg$/i.test(name) ? atlasSvg : atlasHtml)(tables, states);
}

async function runAtlas({ boxes, colors, db, output, sample, json }: Flags): Promise<void> {
  if (output !== undefined && !/\.(svg|html?|csv)$/i.test(output))
    throw new InputError(`cannot write ${output}: end its name in .svg, .html or .csv.`);
  const file = output === undefined ? undefined : new WholeFile(output);
  const { atlas } = await import("../../census/atlas/open.ts");
  const { palette, tables } = await atlas({ boxes: boxes?.join().toLowerCase() === "all" ? "all" : boxes, colors, db });
  const states = palette.length ** 9;
  if (file && output) {
    file.write(await formatAtlasFile(output, tables, states)).finish();
    note(`Wrote ${output}.`);
  }
  if (json) for (const table of tables) await printJson(sample ? table : { ...table, sampled: undefined });
  else if (!file) {
    const deepest = (table: BoxTable): BoxTable => ({
      ...table,
      sampled: Object.fromEntries(Object.entries(table.sampled ?? {}).slice(-1)),
    });
    await print(
      (await import("../../census/atlas/report.ts")).describeAtlas(
        sample || !boxes ? tables : tables.map(deepest),
        states,
      ),
    );
  }
}

export function addAtlas(program: Command): void {
  program
    .command("atlas")
    .description("show the whole Mora Jai census as last computed, at once")
    .option("--boxes <ids>", "a box's table, or two boxes compared, such as 7777,6666 (default: all)", readList)
    .option("--db <file>", "read your own finished runs of `census` (default: the shipped census)")
    .option("--colors <names>", "with --db: the palette whose runs to read (default: the largest)", readList)
    .option("-o, --output <file>", "write the charts as .svg, a report as one .html file, or the tables as .csv")
    .option("--sample", "add a leaf of each depth from 15, and not only the deepest")
    .addOption(jsonOption("box"))
    .addHelpText("after", examples("atlas", "atlas --boxes 7777,6666", "atlas -o atlas.html"))
    .action(runAtlas);
}
