// Tells the goals from the tiles of a box that is written as words, by how many words each of its rows has.

export interface Layout {
  /** The places of the goals among all the words. */
  readonly goals: readonly number[];
  /** Set if the goals stand at the corners of the tiles, which leaves no doubt about their order. */
  readonly atCorners?: true;
}

const GOALS = "(1|4|2 2|1 1 1 1)";
const GOALS_FIRST = new RegExp(`^${GOALS} (3 3 3|9)$`);
const GOALS_LAST = new RegExp(`^(3 3 3|9|(1 ){8}1) ${GOALS}$`);
/** Three rows, of which one before the last has more than its three tiles. */
const GOALS_BESIDE = /^([4-7] [3-5] [3-5]|3 [4-7] [3-5])$/;

/** Whether rows of these lengths are one of the usual ways to lay out a whole box. */
export function isUsualLayout(lengths: readonly number[]): boolean {
  const shape = lengths.join(" ");
  return GOALS_FIRST.test(shape) || GOALS_LAST.test(shape) || /^(2 3 3 3 2|3 3 [47])$/.test(shape);
}

/** The layout of 10 or 13 words in rows of these lengths. Undefined if the rows leave it in doubt. */
export function findLayout(lengths: readonly number[], startsWithLabel: boolean): Layout | undefined {
  const shape = lengths.join(" ");
  const count = lengths.reduce((sum, length) => sum + length, 0) - 9;
  const from = (first: number): Layout => ({ goals: Array.from({ length: count }, (_, k) => first + k) });
  if (shape === "2 3 3 3 2") return { goals: [0, 1, 11, 12], atCorners: true };
  if (GOALS_BESIDE.test(shape)) return undefined;
  if (GOALS_FIRST.test(shape)) return from(0);
  if (startsWithLabel) return /^(3 3 3|9) /.test(shape) ? undefined : from(0);
  // Rows of three that start after the first word and end before the last have colours on both sides.
  return /^(?!3 3 3).+ 3 3 3( |$)/.test(shape) ? undefined : from(9);
}
