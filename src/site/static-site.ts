import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { runJobs } from "../jobs/runner.ts";
import { ThreadPool } from "../jobs/threads.ts";
import { hashFile, makeAppFiles } from "./app-files.ts";
import { type Site, writeDayPath } from "./description.ts";
import type { Edition } from "./edition.ts";
import { PREVIEW_JOB, type PublicDay, stampDayPage, summariseDay, writeDayPage } from "./pages/day-page.ts";
import { FEED_DAYS, writeDayList, writeFeed, writeSitemap } from "./pages/lists.ts";
import { PATHS, type Publisher } from "./pages/markup.ts";

/** Starting a thread takes about as long as drawing this many pictures. */
const PREVIEWS_FOR_A_THREAD = 8;

/** A site's files by their paths. Null stands for one that its folder has already. */
export type SiteFiles = Map<string, string | Uint8Array | null>;

export interface Destination {
  readonly folder: string;
  /** Told how many of the pictures that the folder lacks are drawn. */
  readonly onProgress?: (done: number, total: number) => void;
}

async function drawPreviews(days: readonly PublicDay[], { folder, onProgress }: Destination): Promise<SiteFiles> {
  const paths = new Map(days.map((day) => [day, summariseDay(day).picture]));
  const files: SiteFiles = new Map([...paths.values()].map((path) => [path, null]));
  const missing = [...paths].filter(([, path]) => !existsSync(join(folder, path))).map(([day]) => day);
  if (missing.length > 0) {
    const pool = new ThreadPool(Math.min(availableParallelism(), Math.ceil(missing.length / PREVIEWS_FOR_A_THREAD)));
    try {
      let done = 0;
      for await (const { input, output } of runJobs(pool, PREVIEW_JOB, missing)) {
        files.set(summariseDay(input).picture, output);
        onProgress?.(++done, missing.length);
      }
    } finally {
      await pool.close();
    }
  }
  const latest = [...paths.values()].at(-1);
  return latest ? files.set(PATHS.latestPicture, files.get(latest) ?? readFileSync(join(folder, latest))) : files;
}

/** The pages, pictures and lists of the days that have come. Only what the folder lacks is drawn. */
async function makePages(site: Publisher, edition: Edition, destination: Destination): Promise<SiteFiles> {
  const { pagesThrough = "", timeZone } = edition;
  const days = [...edition.days].flatMap(([date, puzzles]) => (date <= pagesThrough ? { site, date, puzzles } : []));
  const dates = days.map(({ date }) => date);
  const pages = days.map((day, k) => {
    const [path, neighbours] = [`${writeDayPath(day.date)}index.html`, { previous: dates[k - 1], next: dates[k + 1] }];
    const file = join(destination.folder, path);
    const isCurrent = existsSync(file) && readFileSync(file).includes(stampDayPage(day, neighbours));
    return [path, isCurrent ? null : writeDayPage(day, neighbours)] as const;
  });
  return new Map([
    ...(await drawPreviews(days, destination)),
    ...pages,
    [`${PATHS.days}index.html`, writeDayList(site, dates)],
    [PATHS.feed, writeFeed(site, days.slice(-FEED_DAYS), timeZone)],
    [PATHS.sitemap, writeSitemap(site, dates)],
  ]);
}

/** A site that needs no server: its pages, the public routes' answers as files, and then the app. */
export async function makeSiteFiles(edition: Edition, destination: Destination): Promise<SiteFiles> {
  const { days, ...names } = edition;
  const { title, address } = names;
  const site: Site = { ...names, days: [...days.keys()], takesSubmissions: false };
  const dailies = [...days].map(([date, puzzles]) => [`api/daily/${date}`, JSON.stringify({ date, puzzles })] as const);
  return new Map([
    ...(address ? await makePages({ title, address }, edition, destination) : []),
    ...dailies,
    ["api/site", JSON.stringify(site)],
    ...makeAppFiles(names, hashFile(dailies.join())),
  ]);
}
