import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { InputError } from "../../core/errors.ts";

export type Weight = "plain" | "bold" | "heavy";

export interface Face {
  readonly file: string;
  readonly bytes: Buffer;
  readonly font: Font;
}

/** For each weight, the faces to try in turn. A letter is set in the first that has it. */
export type FontStack = Readonly<Record<Weight, readonly Face[]>>;

const { resolve } = createRequire(import.meta.url);

function openFace(file: string): Face {
  try {
    const bytes = readFileSync(file);
    const font = create(bytes);
    if (!("hasGlyphForCodePoint" in font)) throw new Error("it is a collection of fonts");
    // Tables are parsed on demand, so this finds a damaged file now and not halfway through a book.
    font.layout("0");
    return { file, bytes, font };
  } catch (error) {
    const cause = (error as Error).message.replace(/^\w+: ([^,]+),.*/, "$1");
    throw new InputError(`cannot use the font ${file}: ${cause}. Name one .ttf or .otf file.`);
  }
}

/** DejaVu Sans, for which `View.picture` is drawn. It also has Hebrew, Arabic and many symbols. */
export function openPictureFonts(): FontStack {
  const [plain, bold] = ["", "-Bold"].map((weight) =>
    openFace(resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${weight}.ttf`)),
  );
  return { plain: [plain], bold: [bold], heavy: [bold] };
}

/** The setter's own fonts, then Source Sans, then DejaVu Sans. */
export function openBookFonts(plainFile?: string, boldFile = plainFile): FontStack {
  const spare = openPictureFonts();
  const stack = (weight: Weight, name: string, own?: string): Face[] => [
    ...(own === undefined ? [] : [openFace(own)]),
    openFace(resolve(`@expo-google-fonts/source-sans-3/${name}/SourceSans3_${name}.ttf`)),
    ...spare[weight],
  ];
  return {
    plain: stack("plain", "400Regular", plainFile),
    bold: stack("bold", "700Bold", boldFile),
    heavy: stack("heavy", "900Black", boldFile),
  };
}

/** The letters of a text that a face cannot draw. Joiners and selectors need no glyph. */
export function listMissing({ font }: Face, text: string): string[] {
  return [...text].filter(
    (letter) =>
      !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) && !/\p{Default_Ignorable_Code_Point}/u.test(letter),
  );
}
