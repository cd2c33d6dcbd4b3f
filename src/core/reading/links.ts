import type { Family, Reading } from "../contract/family.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import { attempt, InputError } from "../errors.ts";
import { quoted } from "../words.ts";
import { parseJson } from "./json.ts";
import { puzzleFromJson } from "./puzzle-json.ts";
import { isComment } from "./remarks.ts";
import type { Line } from "./text.ts";

/** An address, or what follows its #. Punctuation may cling to its end. */
const LINK = /(?:\b(?:https?|file):\/\/|(?<!\S)(?:[\w./:-]{1,200}[/?])?#)[^\s<>"|]+/g;
const APP_PAGE = /#\/(play|room|studio|challenge|daily)\/([\w-]*)/;

/** Finds a box of the Mora Jai course by the name in its link. */
export type FindChallenge = (name: string) => Puzzle | undefined;

/** The puzzle in one of the web app's links, which hold its JSON in base64url. Throws `InputError`. */
export function unpackLink(packed: string, families: readonly Family[]): Puzzle {
  let json: unknown;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    json = parseJson(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new InputError("this link is damaged or cut short, so it holds no whole puzzle. Copy it again.");
  }
  return puzzleFromJson(json, families);
}

function readAppLink(link: string, families: readonly Family[], findChallenge?: FindChallenge): Puzzle | undefined {
  const [, page, part] = APP_PAGE.exec(link) ?? [];
  if (!page) return undefined;
  const challenge = page === "challenge" ? findChallenge?.(part) : undefined;
  if (challenge) return puzzleFromJson(challenge, families);
  if (page === "play" || page === "room" || (page === "studio" && part !== "draft")) return unpackLink(part, families);
  throw new InputError(
    `${quoted(link)} names a puzzle, but does not hold it. Open it, and use its button to copy a link.`,
  );
}

/** The puzzles of the links in a line. Any other link is part of a remark, as is every link in a comment. */
export function readLinks(
  { number, text }: Line,
  families: readonly Family[],
  findChallenge?: FindChallenge,
): Reading[] {
  if (!/[#?]\S{8}/.test(text) || (isComment(text) && /\s/.test(text))) return [];
  return [...new Set(text.match(LINK))].flatMap((link) => {
    const read = (): Puzzle | undefined =>
      readAppLink(link, families, findChallenge) ??
      families.map(({ notation }) => notation.readLink?.(link)).find(Boolean);
    const puzzle = attempt(read, number);
    return !puzzle ? [] : puzzle instanceof InputError ? puzzle : { line: number, puzzle, notes: [] };
  });
}
