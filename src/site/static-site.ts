import { hashFile, makeAppFiles } from "./app-files.ts";
import type { Site } from "./description.ts";
import type { Edition } from "./edition.ts";

/** A site that needs no server: the public routes' answers as files, and then the app. */
export function makeSiteFiles({ days, ...names }: Edition): Map<string, string | Uint8Array> {
  const site: Site = { ...names, days: [...days.keys()], takesSubmissions: false };
  const dailies = [...days].map(([date, puzzles]) => [`api/daily/${date}`, JSON.stringify({ date, puzzles })] as const);
  return new Map<string, string | Uint8Array>([
    ...dailies,
    ["api/site", JSON.stringify(site)],
    ...makeAppFiles(names, hashFile(dailies.join())),
  ]);
}
