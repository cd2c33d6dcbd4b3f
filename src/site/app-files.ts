import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtFile, dataFile } from "../jobs/built-file.ts";
import { readSiteNames, type SiteOptions } from "./description.ts";
import { PATHS, writeHead } from "./pages/markup.ts";

/** What the service worker is told. A browser installs the worker again when any of it changes. */
export interface OfflinePlan {
  /** The files to keep from the start. An asset needs no revision, since its name holds its hash. */
  readonly files: readonly { readonly url: string; readonly revision: string | null }[];
  /** The atlas's hash. */
  readonly atlas: string;
  /** On a static site, a hash of all its days. */
  readonly edition: string;
}

const DESCRIPTION = "Three hard grid puzzles a day: Marupeke, Wang tiles and Mora Jai.";

let builtAssets: readonly string[] | undefined;

function readBuilt(path: string): Buffer {
  return readFileSync(join(dirname(builtFile("web/index.html")), path));
}

function listAssets(): readonly string[] {
  builtAssets ??= readdirSync(join(dirname(builtFile("web/index.html")), "assets")).map((name) => `assets/${name}`);
  return builtAssets;
}

/** The path of a built file, whose name also holds a hash. */
export function findAsset(name: string, extension: string): string {
  return listAssets().filter((path) => path.startsWith(`assets/${name}`) && path.endsWith(extension))[0];
}

export function hashFile(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}

/** The web app's files by their paths, under the setter's title. */
export function makeAppFiles(options: SiteOptions, edition = ""): Map<string, Uint8Array> {
  const { title, address } = readSiteNames(options);
  const assets = listAssets();
  const head = writeHead(
    { title, address },
    { title, description: DESCRIPTION, path: "", picture: PATHS.latestPicture },
  );
  const page = `${readBuilt("index.html")}`
    .replace(/<title>.*<\/title>/, () => head)
    .replace("</noscript>", address ? ` <a href="${PATHS.days}">Read or print them without it.</a>$&` : "$&");
  const icons = [{ src: findAsset("icon", ".svg"), sizes: "any", type: "image/svg+xml" }];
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
    ...assets.map((name) => [name, readBuilt(name)] as const),
    ["atlas.msgpack", atlas],
    ["manifest.json", manifest],
    ["index.html", Buffer.from(page)],
    // Last, so that no browser installs it before the files that it lists are in place.
    ["offline.js", Buffer.from(`const OFFLINE = ${JSON.stringify(offline)};\n${readBuilt("offline.js")}`)],
  ]);
}
