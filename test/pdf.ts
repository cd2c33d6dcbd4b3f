import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { scratch } from "./command.ts";

// Reads the PDFs in the scratch folder back, with Poppler and from their own content streams.

const output = (program, args) => execFileSync(program, args, { cwd: scratch, stdio: "pipe", maxBuffer: 2 ** 28 });

export const poppler = (program, ...args) => output(program, args).toString();

export const readPages = (file, ...flags) =>
  poppler("pdftotext", ...flags, file, "-")
    .split("\f")
    .slice(0, -1);

/** The width and the height of the first page, in points. */
export const readSize = (file) => /Page size: +([\d.]+) x ([\d.]+)/.exec(poppler("pdfinfo", file)).slice(1).map(Number);

/** For each page, its words and their boxes. */
export function readWords(file) {
  const pattern = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  return poppler("pdftotext", "-bbox", file, "-")
    .split("<page ")
    .slice(1)
    .map((page) =>
      Array.from(page.matchAll(pattern), ([, left, top, right, bottom, text]) => ({
        text,
        left: +left,
        top: +top,
        right: +right,
        bottom: +bottom,
      })),
    );
}

/** Pages as gray pixels. `isInk` takes a place in points. */
export function rasterize(file, dpi, ...flags) {
  const pages = [];
  for (let bytes = output("pdftoppm", ["-gray", "-r", `${dpi}`, ...flags, file]); bytes.length > 0; ) {
    const [head, across, down] = /^P5\n(\d+) (\d+)\n255\n/.exec(bytes.toString("latin1", 0, 30));
    const [width, end] = [+across, head.length + across * down];
    const pixels = bytes.subarray(head.length, end);
    const isInk = (x, y) => pixels[Math.floor((y * dpi) / 72) * width + Math.floor((x * dpi) / 72)] < 150;
    pages.push({ width, pixels, isInk });
    bytes = bytes.subarray(end);
  }
  return pages;
}

/** Follows the graphics state through every page, for the finest type and line as printed, and every colour. */
export function measureInk(file) {
  const bytes = readFileSync(join(scratch, file));
  const found = { type: Infinity, line: Infinity, colors: new Set() };
  for (const stream of bytes.toString("latin1").matchAll(/\/Length (\d+)\n\/Filter \/FlateDecode\n>>\nstream\n/g)) {
    const start = stream.index + stream[0].length;
    const text = inflateSync(bytes.subarray(start, start + Number(stream[1]))).toString("latin1");
    if (!text.startsWith("1 0 0 -1 0 ")) continue;
    const states = [{ scale: 1, width: 1 }];
    for (const line of text.split("\n")) {
      const [words, state] = [line.trim().split(" "), states.at(-1)];
      const [operator, [a, b, c, d]] = [words.pop(), words.map(Number)];
      if (operator === "q") states.push({ ...state });
      if (operator === "Q") states.pop();
      if (operator === "cm") state.scale *= Math.sqrt(Math.abs(a * d - b * c));
      if (operator === "w") state.width = a;
      if (operator === "Tf") found.type = Math.min(found.type, b * state.scale);
      if (/^(S|B\*?)$/.test(operator)) found.line = Math.min(found.line, state.width * state.scale);
      if (/^scn$/i.test(operator)) found.colors.add(words.join(" "));
    }
  }
  return { ...found, hues: [...found.colors].filter((color) => new Set(color.split(" ")).size > 1) };
}
