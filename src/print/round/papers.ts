import { Refusal } from "../../catalog/entry.ts";
import { describeDamage } from "../../catalog/rows.ts";
import type { Round } from "../../catalog/shapes.ts";
import { familyNamed } from "../../registry.ts";
import { listWarnings } from "../book/check.ts";
import type { Design } from "../book/design.ts";
import { Wording } from "../book/wording.ts";
import { Pages } from "../pages/pages.ts";
import { paintPages } from "../pages/paint.ts";
import { Canvas } from "../pdf/canvas.ts";
import { addBooklet } from "./booklet.ts";
import { addInstructions } from "./instructions.ts";
import { addKey } from "./key.ts";
import type { Task } from "./parts.ts";

const PAPERS = { instructions: addInstructions, booklet: addBooklet, key: addKey };

export type Paper = keyof typeof PAPERS;

export interface PrintedPaper {
  readonly pdf: Buffer;
  readonly pageCount: number;
  /** What came out badly, a sentence each. */
  readonly warnings: readonly string[];
}

function listTasks({ entries }: Round): Task[] {
  return entries.map(({ id, puzzle, mode, points, minutes = 0, damaged }, k) => {
    if (damaged) throw new Refusal(describeDamage(id));
    const family = familyNamed<string>(puzzle.family);
    const type = family.tutorial?.exampleLike ? `${family.title}: ${mode}` : family.title;
    return { id, number: k + 1, family, puzzle, type, points, minutes };
  });
}

/** One of the papers that a competition hands out. Its title is by default that of the round's contest, or its name. */
export async function printPaper(
  round: Round,
  paper: Paper,
  design: Design,
  { title = round.contest?.title ?? round.name, author }: { readonly title?: string; readonly author?: string } = {},
): Promise<PrintedPaper> {
  // A fixed date makes the same paper the same bytes.
  const info = { Title: `${title}: ${paper}`, CreationDate: new Date(Date.UTC(2000, 0)) };
  const canvas = new Canvas(design.fonts, info, design.isBlack);
  // The sheets are stapled, and lie flat.
  const pages = new Pages(canvas, { ...design, gutter: design.gutter ?? 0, perPage: 1 }, new Wording(), 0);
  PAPERS[paper](pages, { ...round, title, author, tasks: listTasks(round) });
  paintPages(pages, title);
  const warnings = listWarnings(pages, [...canvas.typesetter.missing], false);
  return { pdf: await canvas.finish(), pageCount: pages.count, warnings };
}
