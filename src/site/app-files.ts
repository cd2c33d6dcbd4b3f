import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { escapeXml } from "../core/picture.ts";
import { builtFile, dataFile } from "../jobs/built-file.ts";
import { readSiteNames, type SiteOptions } from "./description.ts";

/** What the service worker is told. A browser installs the worker again when any of it changes. */
export interface OfflinePlan {
  /** The files to keep from the start. An asset needs no revision, since its name holds its hash. */
  readonly files: readonly { readonly url: string; readonly revision: string | null }[];
  /** The atlas's hash. */
  readonly atlas: string;
  /** On a static site, a hash of all its days. */
  readonly edition: string;
}

/** It allows WebAssembly for the verifier, and inline styles for the charts. */
export const CONTENT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

export function hashFile(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}

/** The web app's files by their paths, under the setter's title. */
export function makeAppFiles(options: SiteOptions, edition = ""): Map<string, Uint8Array> {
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
  const atlas = readFileSync(dataFile("atlas.msgpack"));
  const manifest = Buffer.from(JSON.stringify({ name: title, start_url: ".", display: "standalone", icons }));
  const offline: OfflinePlan = {
    files: [
      { url: "./", revision: hashFile(page) },
      { url: "manifest.json", revision: hashFile(manifest) },
      ...assets.map((url) => ({ url, revision: null })),
    ],
    atlas: hashFile(atlas),
    edition,
  };
  return new Map<string, Uint8Array>([
    ...assets.map((name) => [name, read(name)] as const),
    ["atlas.msgpack", atlas],
    ["manifest.json", manifest],
    ["index.html", Buffer.from(page)],
    // Last, so that no browser installs it before the files that it lists are in place.
    ["offline.js", Buffer.from(`const OFFLINE = ${JSON.stringify(offline)};\n${read("offline.js")}`)],
  ]);
}
