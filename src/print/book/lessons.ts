import { MAX_STARS } from "../../core/contract/difficulty.ts";
import type { Hint, Sketch, WholeFamily } from "../../core/contract/family.ts";
import { UnmetRequest } from "../../core/contract/generator.ts";
import type { Settings } from "../../core/contract/options.ts";
import type { Technique } from "../../core/contract/print.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { fillInDay, listTurns } from "../../core/contract/week.ts";
import { InputError } from "../../core/errors.ts";
import { Budget, withinBudget } from "../../core/search/budget.ts";
import { Random } from "../../core/search/random.ts";
import type { BookPuzzle } from "./manuscript.ts";
import { type Entry, listFamilies, type Section } from "./outline.ts";

// Finds what a book teaches with, by playing small puzzles with the family's own hints.

/** One picture of a worked example, and the texts that go under it. */
export interface Panel {
  readonly puzzle: Puzzle;
  readonly state: unknown;
  readonly sketch: Sketch<unknown>;
  readonly texts: readonly string[];
}

interface Turn {
  readonly state: unknown;
  readonly hint: Hint<unknown>;
}

const MAX_CANDIDATES = 300;
const MAX_TURNS = 2000;
/** The lesson is the shortest fitting hint in this many puzzles that have one. */
const EXAMPLES_COMPARED = 4;
const PANELS_A_PAGE = 6;
const TUTORIAL_MOVES = 4;
/** A last text with more letters than this explains its own move, so the tutorial needs no other. */
const MAX_BARE_MOVE = 60;

export function* followHints({ play }: WholeFamily, puzzle: Puzzle, budget: Budget): Generator<Turn> {
  let state = play.start(puzzle);
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const hint = play.hint(puzzle, state, budget);
    if (!hint) return;
    yield { state, hint };
    state = play.move(puzzle, state, hint.move);
  }
}

/** Small puzzles to teach with. They are the same for every book, but for any whose fingerprint is `taken` by its own. */
function* listExamples(
  { generator }: WholeFamily,
  settings: Settings,
  taken: Set<string>,
  budget: Budget,
): Generator<Puzzle> {
  const request = generator.request(settings);
  for (let k = 0; k < MAX_CANDIDATES; k++) {
    const candidate = generator.candidate(request, new Random(`lesson/${k}`), budget);
    if ("puzzle" in candidate && !taken.has(candidate.puzzle.grade.fingerprint)) yield candidate.puzzle;
  }
}

/** The first text of a hint only nudges, so a worked example leaves it out. */
function listReasons({ texts, sketches, cells }: Hint<unknown>): { text: string; sketch: Sketch<unknown> }[] {
  return texts.map((text, k) => ({ text, sketch: sketches?.[k] ?? { cells } })).slice(texts.length > 1 ? 1 : 0);
}

/** A small puzzle, and a panel for each of its first moves. */
export interface WorkedPuzzle {
  readonly puzzle: Puzzle;
  readonly moves: readonly Panel[];
}

/** A small puzzle of a family, with the rules of the one that it is `like` if such a one can be made. */
export function findExample(family: WholeFamily, taken: Set<string>, like?: Puzzle): Puzzle | undefined {
  const { tutorial, review, generator } = family;
  const monday = fillInDay(listTurns(review.week[0] ?? {})[0], 1).settings;
  const settings = (like && tutorial?.exampleLike?.(like)) ?? tutorial?.example ?? monday;
  const search = (): Puzzle | undefined => {
    const [puzzle] = listExamples(family, settings, taken, new Budget({ steps: generator.patience }));
    return puzzle;
  };
  if (!like) return withinBudget(search, () => undefined);
  try {
    return withinBudget(search, () => undefined) ?? findExample(family, taken);
  } catch (error) {
    // The generator refuses some rules on so small a board, and some together.
    if (error instanceof InputError || error instanceof UnmetRequest) return findExample(family, taken);
    throw error;
  }
}

export function findTutorial(family: WholeFamily, taken: Set<string>): WorkedPuzzle | undefined {
  const budget = new Budget({ steps: family.generator.patience });
  const search = (): WorkedPuzzle | undefined => {
    const puzzle = findExample(family, taken);
    if (!puzzle) return undefined;
    const moves: Panel[] = [];
    for (const { state, hint } of followHints(family, puzzle, budget)) {
      const reasons = listReasons(hint);
      const sketch = { ...reasons[reasons.length - 1].sketch, cells: reasons[0].sketch.cells };
      const all = reasons.map(({ text }) => text);
      const texts = all[all.length - 1].length > MAX_BARE_MOVE ? all.slice(-1) : all;
      if (moves.push({ puzzle, state, sketch, texts }) === TUTORIAL_MOVES) break;
    }
    return { puzzle, moves };
  };
  return withinBudget(search, () => undefined);
}

/** A hint's reasons in a page of panels, or in two if there are many. The last shows the board after the move. */
function dividePanels({ play }: WholeFamily, puzzle: Puzzle, { state, hint }: Turn): Panel[] {
  const reasons = listReasons(hint);
  const [last] = reasons.splice(-1);
  const most = PANELS_A_PAGE * (reasons.length >= 2 * PANELS_A_PAGE ? 2 : 1);
  const count = Math.min(most - 1, reasons.length);
  const panels = Array.from({ length: count }, (_, k) => {
    const group = reasons.slice(...[k, k + 1].map((end) => Math.floor((end * reasons.length) / count)));
    return { puzzle, state, sketch: group[group.length - 1].sketch, texts: group.map(({ text }) => text) };
  });
  const after = play.move(puzzle, state, hint.move);
  return [...panels, { puzzle, state: after, sketch: { cells: last.sketch.cells }, texts: [last.text] }];
}

/** Worked examples of a technique, one for each kind of its steps as far as they fit on a page. */
export function findLesson(family: WholeFamily, technique: Technique, taken: Set<string>): Panel[][] {
  const budget = new Budget({ steps: family.generator.patience });
  const shortest = new Map<string, Turn & { puzzle: Puzzle }>();
  const search = (): void => {
    let compared = 0;
    for (const puzzle of listExamples(family, technique.example, taken, budget)) {
      const turns = [...followHints(family, puzzle, budget)].filter(
        ({ hint }) => technique.steps.includes(hint.technique ?? "") && hint.texts.length >= (technique.minTexts ?? 0),
      );
      for (const turn of turns) {
        const { technique: step = "", texts } = turn.hint;
        if (texts.length < (shortest.get(step)?.hint.texts.length ?? Infinity)) shortest.set(step, { ...turn, puzzle });
      }
      if (turns.length > 0 && ++compared === EXAMPLES_COMPARED) return;
    }
  };
  withinBudget(search, () => undefined);
  let panels = 0;
  return technique.steps
    .flatMap((step) => shortest.get(step) ?? [])
    .map((turn) => dividePanels(family, turn.puzzle, turn))
    .filter(({ length }, k) => {
      panels += length;
      return k === 0 || panels <= PANELS_A_PAGE;
    });
}

/** Whether a reader must know a technique to solve a puzzle. If that cannot be settled, it is taken to be so. */
function isNeeded({ isNeededBy, stars }: Technique, { puzzle }: BookPuzzle): boolean {
  return withinBudget(
    () => isNeededBy?.(puzzle, new Budget()) ?? stars <= (puzzle.grade.stars ?? MAX_STARS),
    () => true,
  );
}

/** A technique that a chapter teaches or recalls. It has worked examples where it is new. */
export interface Topic {
  readonly family: WholeFamily;
  readonly technique: Technique;
  readonly lesson?: readonly (readonly Panel[])[];
}

/** For each chapter: its own technique, and every other that one of its puzzles is the first to need. */
export function planTopics(sections: readonly Section[], taken: Set<string>): Topic[][] {
  const taught = new Set<Technique>();
  return sections.map(({ entries, technique: own }) =>
    listFamilies(entries).flatMap((family) =>
      (family.tutorial?.techniques ?? []).flatMap((technique): Topic[] => {
        if (taught.has(technique)) return technique === own ? [{ family, technique }] : [];
        if (technique !== own && !entries.some((one) => one.family === family && isNeeded(technique, one))) return [];
        taught.add(technique);
        return [{ family, technique, lesson: findLesson(family, technique, taken) }];
      }),
    ),
  );
}

/** One step of a puzzle, as a book prints it. */
export interface PrintedHint {
  /** Where to look. A family whose hint is one text has none. */
  readonly nudge?: string;
  /** The reasons, and last the move. */
  readonly reasons: readonly string[];
  /** Easier steps come before it. */
  readonly isLater: boolean;
}

/** The step where a solver gets stuck: the first to take the chapter's breakthrough, or else any, or else the first of all. */
export function findHint(entry: Entry, own?: Technique): PrintedHint | undefined {
  const { family } = entry;
  const puzzle = family.tutorial?.onPaper?.(entry.puzzle) ?? entry.puzzle;
  const find = (isWanted: (step: string) => boolean): PrintedHint | undefined => {
    let isLater = false;
    for (const { hint } of followHints(family, puzzle, new Budget())) {
      const reasons = listReasons(hint).map(({ text }) => text);
      const nudge = hint.texts.length > 1 ? hint.texts[0] : undefined;
      if (isWanted(hint.technique ?? "")) return { nudge, reasons, isLater };
      isLater = true;
    }
    return undefined;
  };
  const findUse = (techniques: readonly Technique[]): PrintedHint | undefined => {
    const steps = techniques.flatMap(({ isBreakthrough, steps }) => (isBreakthrough ? steps : []));
    return steps.length > 0 ? find((step) => steps.includes(step)) : undefined;
  };
  const techniques = family.tutorial?.techniques ?? [];
  return withinBudget(
    () =>
      findUse(techniques.filter((technique) => technique === own)) ??
      findUse(techniques.filter((technique) => isNeeded(technique, entry))) ??
      find(() => true),
    () => undefined,
  );
}
