import type { Heading, Pages } from "./pages.ts";

function paintLine(pages: Pages, { title, page, chapter, detail = "" }: Heading, y: number, height: number): void {
  const { canvas, theme, width } = pages;
  const { size } = theme.body;
  const style = { size: 1.1 * size, lines: 1, align: "left", weight: chapter ? "bold" : "plain" } as const;
  const [indent, room] = [2.2 * size, width - 5.2 * size];
  const name = pages.set(title, style, room);
  const under = pages.set(detail, { ...theme.small, lines: 1, align: "left" }, room);
  const top = y + (height - name.height - under.height) / 2;
  canvas.write(pages.set(`${chapter ?? ""}`, { ...style, weight: "heavy", color: theme.accent }, indent), 0, top);
  canvas.write(under, indent, canvas.write(name, indent, top));
  canvas.write(pages.set(`${page}`, { ...style, align: "right" }), 0, top);
  canvas.rule(0, y + height, width, "#cccccc");
}

/** Keeps room for `count` lines. They are drawn last, when every page number is known. */
export function addContents(pages: Pages, count: number): void {
  pages.openPart(pages.wording.say("Contents"), "", false);
  pages.y -= 8;
  const { size } = pages.theme.body;
  const height = Math.max(2.6 * size, Math.min(3.6 * size, pages.rest.height / count));
  for (let k = 0; k < count; k++) {
    pages.need(height);
    const { y } = pages;
    pages.add(() => pages.headings[k] && paintLine(pages, pages.headings[k], y, height));
    pages.y += height;
  }
}
