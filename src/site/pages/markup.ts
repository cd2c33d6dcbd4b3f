import { element, escapeXml } from "../../core/picture.ts";

// What the app's page and the pages that need no script have in common.

/** A site that has an address, and so has pages that others can link to. */
export interface Publisher {
  readonly title: string;
  readonly address: string;
}

/** It allows WebAssembly for the verifier, and inline styles for the charts. */
export const CONTENT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

/** Paths from the site's address. */
export const PATHS = {
  days: "day/",
  latestPicture: "day/latest.png",
  feed: "feed.xml",
  sitemap: "sitemap.xml",
} as const;

/** The size that Open Graph's readers show whole. */
export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;

/** How a page presents itself to search engines and to the previews of chat apps. Paths are from the site's address. */
export interface PageSummary {
  readonly title: string;
  readonly description: string;
  readonly path: string;
  readonly picture: string;
}

/** An element that holds only text. */
export function textElement(name: string, text: string, attributes: Readonly<Record<string, string>> = {}): string {
  return element(name, attributes, escapeXml(text));
}

/** The tags of a page's head. Those that need a whole URL are left out for a site without an address. */
export function writeHead(site: { readonly title: string; readonly address?: string }, page: PageSummary): string {
  const { address } = site;
  const openGraph = {
    type: "website",
    site_name: site.title,
    title: page.title,
    description: page.description,
    ...(address && {
      url: address + page.path,
      image: address + page.picture,
      "image:width": PREVIEW_SIZE.width,
      "image:height": PREVIEW_SIZE.height,
      "image:alt": "The day's puzzles, unsolved",
    }),
  };
  return [
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
    textElement("title", page.title),
    element("meta", { name: "description", content: page.description }),
    ...Object.entries(openGraph).map(([key, content]) => element("meta", { property: `og:${key}`, content })),
    ...(address
      ? [
          element("meta", { name: "twitter:card", content: "summary_large_image" }),
          element("link", { rel: "canonical", href: address + page.path }),
          element("link", {
            rel: "alternate",
            type: "application/atom+xml",
            title: site.title,
            href: address + PATHS.feed,
          }),
        ]
      : []),
  ].join("\n");
}
