import { parseYaml } from "../../batch/yaml.ts";
import { describeFill, describeUnmade, fill, listUnfairDays } from "../../catalog/calendar/fill.ts";
import type { WrittenWeeks } from "../../catalog/calendar/week.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { WorkOptions } from "../../catalog/examine.ts";
import { listWaiting } from "../../catalog/list.ts";
import { describeUpgrade } from "../../catalog/regrade.ts";
import { describeSet } from "../../catalog/sets/describe.ts";
import { makeRound, swapPuzzle } from "../../catalog/sets/make.ts";
import { showRound } from "../../catalog/sets/round.ts";
import type { Dossier } from "../../catalog/shapes.ts";
import { calibrate, replaceFits } from "../../catalog/times/calibrate.ts";
import { describeCalibration } from "../../catalog/times/describe.ts";
import { exportCatalog } from "../../catalog/transfer/export.ts";
import { describeImport, importCatalog } from "../../catalog/transfer/import.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { InputError } from "../../core/errors.ts";
import { formatTime } from "../../core/times.ts";
import { counted } from "../../core/words.ts";
import { readPuzzles } from "../../index.ts";
import type { TaskKind, TaskOptions } from "./shapes.ts";

// What each kind of task does. Each calls the function of the catalog that the command of the same name calls.

/** What a task works with. */
export interface Workshop {
  readonly catalog: Catalog;
  /** The text that came with the request. */
  readonly input: string;
  note(line: string): void;
  warn(line: string): void;
  onProgress(done: number, total: number): void;
  /** Adds to the task's file. */
  write(bytes: string | Uint8Array): Promise<unknown>;
}

type Work = {
  readonly [Kind in TaskKind]: (
    workshop: Workshop,
    options: TaskOptions<Kind> & WorkOptions,
  ) => Promise<{ outcome: string; file?: string }>;
};

function warnIfUnverified({ warn }: Workshop, { id, status, problems }: Dossier): void {
  if (problems) warn(`${id} is ${status === "submitted" ? "undecided" : status}: ${problems.join("; ")}`);
}

/** The puzzles of the task's text. One that cannot be read is reported, and the rest still follow. */
function readInput({ input, note, warn }: Workshop, family?: string): Puzzle[] {
  const readings = readPuzzles<string>(input, { family });
  const [first] = readings;
  if (readings.length === 1 && first instanceof InputError) throw first;
  return readings.flatMap((reading) => {
    const place = reading.line ? `line ${reading.line}: ` : "";
    if (reading instanceof InputError) warn(place + reading.message);
    else for (const text of reading.notes) note(place + text);
    return reading instanceof InputError ? [] : reading.puzzle;
  });
}

export const WORK: Work = {
  async add(workshop, options) {
    const puzzles = readInput(workshop, options.family);
    let [done, waiting] = [0, 0];
    workshop.onProgress(done, puzzles.length);
    for await (const { isNew, ...dossier } of workshop.catalog.add(puzzles, options)) {
      if (!isNew) workshop.note(`${dossier.id} was in the catalog already.`);
      else if (dossier.status === "verified") waiting++;
      warnIfUnverified(workshop, dossier);
      workshop.onProgress(++done, puzzles.length);
    }
    if (waiting === 0) return { outcome: "No new puzzle has joined the queue." };
    return { outcome: `${counted(waiting, "new puzzle is", "new puzzles are")} verified, and in the queue.` };
  },
  async check(workshop, options) {
    const ids = options.id ? [options.id] : await listWaiting(workshop.catalog.database);
    for (const [done, id] of ids.entries()) {
      workshop.onProgress(done, ids.length);
      warnIfUnverified(workshop, await workshop.catalog.check(id, options));
    }
    return { outcome: ids.length > 0 ? `Checked ${counted(ids.length, "puzzle")}.` : "Nothing waits for review." };
  },
  async fill({ catalog, warn, onProgress }, options) {
    let [published, waiting, unmade] = [0, 0, 0];
    for await (const slot of fill(catalog, { ...options, onProgress })) {
      if (!slot.entry) {
        warn(describeUnmade(slot));
        unmade++;
      } else if (slot.entry.status === "published") published++;
      else waiting++;
    }
    for (const warning of await listUnfairDays(catalog, options)) warn(warning);
    const advice =
      waiting > 0 ? ` ${counted(waiting, "waits", "wait")} in the queue. Accepting one puts it on its day.` : "";
    return { outcome: `${describeFill(published, waiting + unmade)}${advice}` };
  },
  async week({ catalog }, { text }) {
    await catalog.setWeek(parseYaml(text) as WrittenWeeks);
    return { outcome: "The calendar is filled by this week from now on. Days that have puzzles keep them." };
  },
  async round({ catalog, onProgress }, options) {
    const set = await makeRound(catalog, { ...options, onProgress });
    return { outcome: `${describeSet(set)} ${counted(set.made, "was", "were")} newly made.` };
  },
  async swap({ catalog, onProgress }, options) {
    await swapPuzzle(catalog, options.round, options.puzzle, { ...options, onProgress });
    return { outcome: "A like puzzle has taken its place, with the same points." };
  },
  async print({ catalog, warn, write }, { round: name, paper, size, author }) {
    const [{ readDesign }, { printPaper }] = await Promise.all([
      import("../../print/book/design.ts"),
      import("../../print/round/papers.ts"),
    ]);
    const round = await showRound(catalog, name);
    const { pdf, pageCount, warnings } = await printPaper(round, paper, readDesign({ paper: size }), { author });
    for (const warning of warnings) warn(warning);
    await write(pdf);
    const time = formatTime(catalog.now.toISOString(), catalog.timeZone);
    return {
      outcome: `${counted(pageCount, "page")}, of the round as it stood on ${time}.`,
      file: `${round.name}-${paper}.pdf`,
    };
  },
  async calibrate({ catalog, note }, { dryRun, reset }) {
    if (reset) await replaceFits(catalog, []);
    const calibrations = reset ? [] : await calibrate(catalog, { dryRun });
    for (const calibration of calibrations) note(describeCalibration(calibration));
    if (dryRun) return { outcome: "The minutes stay as they are." };
    const isFitted = calibrations.some(({ fit }) => fit);
    return { outcome: isFitted ? "Lists, sets and the calendar now use the fit." : "All minutes are the model's." };
  },
  async upgrade({ catalog, warn }, options) {
    const { outcome, warnings } = describeUpgrade(await catalog.upgrade(options));
    for (const warning of warnings) warn(warning);
    return { outcome };
  },
  async export({ catalog, write }) {
    let count = 0;
    for await (const line of exportCatalog(catalog)) {
      await write(`${line}\n`);
      count++;
    }
    return { outcome: `Exported ${counted(count, "line")}.`, file: `catalog-${catalog.today}.jsonl` };
  },
  async import({ catalog, input, onProgress }, options) {
    const counts = await importCatalog(catalog, input.split("\n"), { ...options, onProgress }).catch((error) => {
      throw error instanceof InputError ? new InputError(`${error.message} Nothing was imported.`, error.line) : error;
    });
    return { outcome: describeImport(counts) };
  },
};
