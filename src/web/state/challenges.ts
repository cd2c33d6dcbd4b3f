import course from "../../../data/course.jsonl?raw";
import { plainName } from "../../core/reading/names.ts";
import { RATED_GAME_BOXES, type RatedBox } from "../../families/morajai/game-ratings.ts";
import type { MoraJaiGrade, MoraJaiPuzzle } from "../../families/morajai/types.ts";
import { packPuzzle } from "./link.ts";

export interface Chapter {
  readonly number: number;
  readonly title: string;
  readonly idea: string;
}

export type Challenge = RatedBox & { readonly chapter: Chapter; readonly link: string };

/** A line of data/course.jsonl. */
type Line = MoraJaiPuzzle & { readonly grade: MoraJaiGrade; readonly name: string; readonly chapter: Chapter };

/** A challenge's link holds its name. */
export const COURSE: readonly Challenge[] = course
  .trim()
  .split("\n")
  .map((line) => {
    const { chapter, ...puzzle }: Line = JSON.parse(line);
    return { ...puzzle.grade, puzzle, chapter, link: `#/challenge/${plainName(puzzle.name)}` };
  });

/** The game's own boxes. A link holds the box, so that a command can read it. */
export const ROOMS: readonly (RatedBox & { readonly link: string })[] = RATED_GAME_BOXES.map((box) => ({
  ...box,
  link: `#/room/${packPuzzle(box.puzzle)}`,
}));

export function listChallengesOf({ number }: Chapter): Challenge[] {
  return COURSE.filter(({ chapter }) => chapter.number === number);
}
