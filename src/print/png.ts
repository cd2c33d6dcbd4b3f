import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { LimitError } from "../core/errors.ts";
import { type Picture, toSvg } from "../core/picture.ts";
import { grouped } from "../core/words.ts";
import { listMissing, openPictureFonts } from "./pdf/fonts.ts";

const MAX_PIXELS = 64_000_000;

const { resolve } = createRequire(import.meta.url);
await initWasm(readFile(resolve("@resvg/resvg-wasm/index_bg.wasm")));
const { plain, bold } = openPictureFonts();

/** A PNG with `scale` pixels for each unit of the picture, and the letters of the picture that its font lacks. */
export function toPng(picture: Picture, scale: number): { bytes: Uint8Array; missing: string[] } {
  if (picture.width * picture.height * scale ** 2 > MAX_PIXELS)
    throw new LimitError(
      `a PNG has at most ${grouped(MAX_PIXELS)} pixels. Lower --scale, or write a file for each puzzle.`,
    );
  const renderer = new Resvg(toSvg(picture), {
    fitTo: { mode: "zoom", value: scale },
    font: { fontBuffers: [plain[0].bytes, bold[0].bytes], defaultFontFamily: "DejaVu Sans" },
  });
  const image = renderer.render();
  const bytes = image.asPng();
  image.free();
  renderer.free();
  return { bytes, missing: listMissing(plain[0], picture.markup) };
}
