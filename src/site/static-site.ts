import { createHash } from "node:crypto";
import type { PublicView } from "../catalog/public.ts";
import { makeAppFiles } from "./app-files.ts";
import { describeSite, type SiteOptions } from "./description.ts";

/** A site that needs no server: the app, and the public routes' answers as files. */
export async function* makeSiteFiles(
  view: PublicView,
  options: SiteOptions,
): AsyncGenerator<[path: string, data: string | Uint8Array]> {
  const [site, edition] = [await describeSite(view, options), createHash("sha256")];
  for (const date of site.days) {
    const text = JSON.stringify({ date, puzzles: await view.on(date) });
    edition.update(text);
    yield [`api/daily/${date}`, text];
  }
  yield ["api/site", JSON.stringify(site)];
  yield* makeAppFiles(options, edition.digest("hex"));
}
