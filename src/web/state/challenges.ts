import classics from "../../../data/challenges.jsonl?raw";
import course from "../../../data/course.jsonl?raw";
import { plainName } from "../../core/reading/names.ts";
import type { RatedBox } from "../../families/morajai/game-ratings.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../../families/morajai/types.ts";

export interface Chapter {
  readonly number: number;
  readonly title: string;
  readonly idea: string;
}

export type Challenge = RatedBox & { readonly chapter: Chapter; readonly link: string };

type Line = MoraJaiPuzzle & { readonly grade: MoraJaiGrade };

function readLines<T>(text: string): T[] {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A challenge's link holds its name. */
export const COURSE: readonly Challenge[] = readLines<Line & { name: string; chapter: Chapter }>(course).map(
  ({ chapter, ...puzzle }) => ({ ...puzzle.grade, puzzle, chapter, link: `#/challenge/${plainName(puzzle.name)}` }),
);

/** The file has the hardest first, and they are numbered from the easiest. */
export const CLASSICS: readonly RatedBox[] = readLines<Line>(classics)
  .reverse()
  .map((puzzle, k) => ({ ...puzzle.grade, puzzle: { ...puzzle, name: `Challenge ${k + 1}` } }));

export function listChallengesOf({ number }: Chapter): Challenge[] {
  return COURSE.filter(({ chapter }) => chapter.number === number);
}
