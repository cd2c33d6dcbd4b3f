import { askAtlas } from "./atlas.ts";
import { books } from "./book.ts";
import { browserMemory } from "./browser.ts";
import { countAndGenerate } from "./bulk.ts";
import { largeCatalog } from "./catalog.ts";
import { oneBox, palettes, sampleOfParts, scaling, wholeCensus } from "./census.ts";
import { contestLoad } from "./contest.ts";
import { coordinateCensus, storeCensus } from "./coordinator.ts";
import { gpu } from "./gpu.ts";
import { growth } from "./growth.ts";
import { generateMarupeke, marupekeSweep } from "./marupeke.ts";
import type { Bench } from "./measure.ts";
import { mineAndGenerate, solveBoxes, solveGradeAndMine } from "./morajai.ts";
import { reading } from "./reading.ts";
import { rounds } from "./round.ts";
import { studioSpeed } from "./studio.ts";
import { survey } from "./survey.ts";
import { runBenches } from "./table.ts";
import { wangSpeed } from "./wang.ts";
import { wangComplexity, wangHardness } from "./wang-difficulty.ts";
import { wangFair, wangRulePairs } from "./wang-fair.ts";
import { wangSearches } from "./wang-searches.ts";
import { yearOfDailies } from "./year.ts";

const BENCHES: Readonly<Record<string, Bench>> = {
  marupeke: generateMarupeke,
  sweep: marupekeSweep,
  wang: wangSpeed,
  bulk: countAndGenerate,
  searches: wangSearches,
  fair: wangFair,
  pairs: wangRulePairs,
  complexity: wangComplexity,
  hardness: wangHardness,
  morajai: solveBoxes,
  mine: mineAndGenerate,
  leaves: solveGradeAndMine,
  survey,
  atlas: askAtlas,
  catalog: largeCatalog,
  round: rounds,
  year: yearOfDailies,
  contest: contestLoad,
  browser: browserMemory,
  studio: studioSpeed,
  books,
  growth,
  reading,
  box: oneBox,
  palettes,
  scaling,
  store: storeCensus,
  coordinator: coordinateCensus,
  parts: sampleOfParts,
  whole: wholeCensus,
  gpu,
};

const HEADLINES = [
  "marupeke",
  "wang",
  "fair",
  "morajai",
  "mine",
  "leaves",
  "bulk",
  "store",
  "box",
  "palettes",
  "catalog",
  "browser",
];

await runBenches(BENCHES, HEADLINES);
