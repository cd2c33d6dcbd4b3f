import type { Context } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import type { Catalog } from "../../catalog/catalog.ts";
import { PublicView } from "../../catalog/public.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import { hashFile } from "../../site/app-files.ts";
import { readSiteNames, type SiteOptions } from "../../site/description.ts";
import { PREVIEW_JOB, type PublicDay, stampDayPage, summariseDay, writeDayPage } from "../../site/pages/day-page.ts";
import { FEED_DAYS, writeDayList, writeFeed, writeSitemap } from "../../site/pages/lists.ts";
import { PATHS, type Publisher } from "../../site/pages/markup.ts";
import { type Api, orNotFound } from "../api.ts";

// Serves what `publish` would write, at the same paths: the web app, and with an address the pages of the public days.

export interface SiteFileOptions extends SiteOptions {
  /** The web app's files, by their paths. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Draws the days' pictures, so that this holds up no other request. */
  readonly painter: JobRunner;
}

type Contents = string | Uint8Array;

/** How many of the latest pages and pictures are kept, so that a link that is passed round is drawn once. */
const MAX_KEPT = 64;

/** The tag is weak and `Vary` is set whether or not the answer is compressed, so that a 304 has the headers of its 200. */
function send(context: Context, name: string, contents: Contents, tag = hashFile(contents)): Response {
  const type = getMimeType(name) ?? "application/octet-stream";
  const headers = { "Content-Type": type, ETag: `W/"${tag}"`, Vary: "Accept-Encoding" };
  return context.body(typeof contents === "string" ? contents : new Uint8Array(contents), 200, headers);
}

function addDayRoutes(app: Api, catalog: Catalog, site: Publisher, painter: JobRunner): void {
  const kept = new Map<string, Promise<Contents>>();
  /** A key is a hash of all that its file is made from, so nothing that was retracted is ever asked for. */
  const keep = (key: string, make: () => Promise<Contents>): Promise<Contents> => {
    const contents = kept.get(key) ?? make();
    contents.catch(() => kept.delete(key));
    kept.delete(key);
    if (kept.set(key, contents).size > MAX_KEPT) kept.delete([...kept.keys()][0]);
    return contents;
  };
  const listDates = (): Promise<string[]> => new PublicView(catalog).days();
  const loadDay = async (date = ""): Promise<PublicDay | undefined> => {
    const puzzles = await new PublicView(catalog).on(date);
    return puzzles.length > 0 ? { site, date, puzzles } : undefined;
  };
  const sendPreview = async (context: Context, day: PublicDay): Promise<Response> => {
    const { picture } = summariseDay(day);
    return send(context, picture, await keep(picture, () => painter.run(PREVIEW_JOB, day)));
  };

  app.get(`/${PATHS.sitemap}`, async (context) => send(context, PATHS.sitemap, writeSitemap(site, await listDates())));
  app.get(`/${PATHS.feed}`, async (context) => {
    const days = await Promise.all((await listDates()).slice(-FEED_DAYS).map((date) => loadDay(date)));
    return send(
      context,
      PATHS.feed,
      writeFeed(
        site,
        days.filter((day) => day !== undefined),
        catalog.timeZone,
      ),
    );
  });
  app.get(`/${PATHS.latestPicture}`, async (context) =>
    sendPreview(context, orNotFound(await loadDay((await listDates()).at(-1)))),
  );
  app.on("GET", ["/day/", "/day/index.html"], async (context) => {
    const dates = await listDates();
    return send(context, "index.html", await keep(hashFile(`${dates}`), async () => writeDayList(site, dates)));
  });
  // A redirect is relative, since a proxy may serve the site under a path of its own.
  app.get("/day", (context) => context.redirect(PATHS.days, 301));
  app.get("/day/:date", async (context) =>
    context.redirect(`${orNotFound(await loadDay(context.req.param("date"))).date}/`, 301),
  );
  app.on("GET", ["/day/:date/", "/day/:date/index.html"], async (context) => {
    const [day, dates] = [orNotFound(await loadDay(context.req.param("date"))), await listDates()];
    const neighbours = {
      previous: dates.findLast((date) => date < day.date),
      next: dates.find((date) => date > day.date),
    };
    return send(
      context,
      "index.html",
      await keep(stampDayPage(day, neighbours), async () => writeDayPage(day, neighbours)),
    );
  });
  app.get("/day/:date/:picture", async (context) => {
    const day = await loadDay(context.req.param("date"));
    return sendPreview(context, orNotFound(day && `/${summariseDay(day).picture}` === context.req.path && day));
  });
}

/** These come after the API's routes. Each file has an ETag, so a browser that holds it is answered with 304. */
export function addSiteFileRoutes(app: Api, catalog: Catalog, options: SiteFileOptions): void {
  const { title, address } = readSiteNames(options);
  const files = new Map([...options.files].map(([name, data]) => [name, { data, tag: hashFile(data) }]));
  app.get("*", etag());
  if (address) addDayRoutes(app, catalog, { title, address }, options.painter);
  app.get("*", (context) => {
    const name = context.req.path.slice(1) || "index.html";
    const { data, tag } = orNotFound(files.get(name));
    // An asset's name holds its hash.
    if (name.startsWith("assets/")) context.header("Cache-Control", "public, max-age=31536000, immutable");
    return send(context, name, data, tag);
  });
}
