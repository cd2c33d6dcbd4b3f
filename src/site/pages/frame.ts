import { element, escapeXml } from "../../core/picture.ts";
import { findAsset } from "../app-files.ts";
import { CREDITS } from "../description.ts";
import { PATHS, type PageSummary, type Publisher, textElement, writeHead } from "./markup.ts";

/** The built files that a page without scripts uses. Their names change with their contents. */
export function findPageAssets(): { styles: string; icon: string } {
  return { styles: findAsset("day-page", ".css"), icon: findAsset("icon", ".svg") };
}

/** A whole page that needs no script. Its links are relative, so that a copy of the site works anywhere. */
export function writePage(site: Publisher, page: PageSummary, writeMain: (root: string) => string): string {
  const [root, { styles, icon }] = [page.path.replace(/[^/]+/g, ".."), findPageAssets()];
  const link = (text: string, path: string): string => textElement("a", text, { href: root + path });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${writeHead(site, page)}
${element("link", { rel: "icon", href: root + icon })}
${element("link", { rel: "stylesheet", href: root + styles })}
</head>
<body>
<header>
${element("a", { class: "site-name", href: root }, element("img", { src: root + icon, alt: "" }), escapeXml(site.title))}
<nav aria-label="Site">${link("Today", "")}${link("All days", PATHS.days)}${link("Feed", PATHS.feed)}</nav>
${textElement("span", site.address + page.path, { class: "source" })}
</header>
<main>
${writeMain(root)}
</main>
<footer>
${textElement("p", CREDITS)}
</footer>
</body>
</html>
`;
}
