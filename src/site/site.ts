import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { PublicView } from "../catalog/public.ts";
import { InputError } from "../core/errors.ts";
import { escapeXml } from "../core/picture.ts";
import { quoted } from "../core/words.ts";
import { builtFile, dataFile } from "../jobs/built-file.ts";

export interface SiteOptions {
  /** Default: Puzzlewright. */
  readonly title?: string;
  /** The site's public URL, for shared results and links. Default: wherever the page is. */
  readonly address?: string;
}

/** What the web app asks for first. */
export interface Site {
  readonly title: string;
  readonly address?: string;
  readonly days: readonly string[];
  readonly takesSubmissions: boolean;
}

/** The verifier is WebAssembly, and the charts bring styles of their own. */
export const CONTENT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

function readSiteNames({ title, address }: SiteOptions): Pick<Site, "title" | "address"> {
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  if (address !== undefined && !/^https?:$/.test(url?.protocol ?? ""))
    throw new InputError(`--address must start with https:// or http://, not ${quoted(address)}.`);
  return {
    title: title?.trim() || "Puzzlewright",
    address: url && `${url.origin}${url.pathname.replace(/\/?(index\.html)?$/, "/")}`,
  };
}

export async function describeSite(view: PublicView, options: SiteOptions): Promise<Site> {
  return { ...readSiteNames(options), days: await view.days(), takesSubmissions: false };
}

/** The web app's files by their paths, under the setter's title. */
export function appFiles(options: SiteOptions): Map<string, Uint8Array> {
  const { title, address } = readSiteNames(options);
  const folder = dirname(builtFile("web/index.html"));
  const assets = readdirSync(join(folder, "assets")).map((name) => `assets/${name}`);
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
    `<title>${escapeXml(title)}</title>`,
    `<meta property="og:title" content="${escapeXml(title)}">`,
    ...(address ? [`<link rel="canonical" href="${escapeXml(address)}">`] : []),
  ];
  const page = `${read("index.html")}`.replace(/<title>.*<\/title>/, () => head.join("\n"));
  const icons = assets
    .filter((name) => name.startsWith("assets/icon"))
    .map((src) => ({ src, sizes: "any", type: "image/svg+xml" }));
  const offline = {
    version: createHash("sha256").update(`${page}${assets}`).digest("hex").slice(0, 16),
    files: ["./", ...assets],
  };
  return new Map<string, Uint8Array>([
    ...assets.map((name) => [name, read(name)] as const),
    ["atlas.msgpack", readFileSync(dataFile("atlas.msgpack"))],
    ["manifest.json", Buffer.from(JSON.stringify({ name: title, start_url: ".", display: "standalone", icons }))],
    ["offline.js", Buffer.from(`const OFFLINE = ${JSON.stringify(offline)};\n${read("offline.js")}`)],
    ["index.html", Buffer.from(page)],
  ]);
}

/** A site that needs no server: the app, and the public routes' answers as files. */
export async function* siteFiles(
  view: PublicView,
  options: SiteOptions,
): AsyncGenerator<[path: string, data: string | Uint8Array]> {
  const site = await describeSite(view, options);
  for (const date of site.days) yield [`api/daily/${date}`, JSON.stringify({ date, puzzles: await view.on(date) })];
  yield ["api/site", JSON.stringify(site)];
  yield* appFiles(options);
}
