const EMPTY_SPELLINGS = "._-・·□⬜∙⋅•";
const BLOCK_SPELLINGS = "#Bb■█⬛◼";

/** What a family's cells may hold, besides `.` for an empty one. */
export interface AlphabetSpec {
  /** Each mark as rows store it, which is one character, with the other characters that people type for it. */
  readonly marks: Readonly<Record<string, string>>;
  /** Those of the marks that only a clue may have, such as the numbers of a puzzle whose player writes O and X. */
  readonly clueOnly?: readonly string[];
  /** The characters that only a draft may have, for a family whose generator finishes drafts. */
  readonly draftMarks?: string;
  /** Whether a cell may be a block, `#`, which takes no mark. */
  readonly hasBlocks?: boolean;
  /** Whether a line reads as a word, though all of its letters are cell symbols. */
  isWord?(text: string): boolean;
}

/** Turns what people type into the symbols that rows store. */
export class Alphabet {
  readonly marks: readonly string[];
  /** The marks that a player may write. */
  readonly playerMarks: readonly string[];
  readonly hasBlocks: boolean;
  readonly isWord: (text: string) => boolean;
  readonly draftMarks: readonly string[];
  /** The same alphabet with the draft's marks among its marks. */
  readonly forDrafts: Alphabet;
  readonly #symbols = new Map([["", "."]]);

  constructor({ draftMarks = "", ...spec }: AlphabetSpec) {
    const { marks, clueOnly = [], hasBlocks = false, isWord = () => false } = spec;
    this.draftMarks = [...draftMarks];
    const added = Object.fromEntries(this.draftMarks.map((mark) => [mark, ""]));
    this.forDrafts = draftMarks ? new Alphabet({ ...spec, marks: { ...marks, ...added } }) : this;
    this.marks = Object.keys(marks);
    this.playerMarks = this.marks.filter((mark) => !clueOnly.includes(mark));
    this.hasBlocks = hasBlocks;
    this.isWord = isWord;
    const spellings = [
      [".", EMPTY_SPELLINGS],
      ...(hasBlocks ? [["#", BLOCK_SPELLINGS]] : []),
      ...Object.entries(marks),
    ];
    for (const [symbol, others] of spellings) for (const typed of symbol + others) this.#symbols.set(typed, symbol);
  }

  /** The symbol that a typed field stands for, if any. A blank field is an empty cell. */
  readonly read = (field: string): string | undefined => this.#symbols.get(field);

  /** Whether every character of a text stands for a cell. */
  spells(text: string): boolean {
    for (const character of text) if (!this.#symbols.has(character)) return false;
    return true;
  }

  /** Whether a text holds a mark as rows store it. */
  hasMark(text: string): boolean {
    return this.marks.some((mark) => text.includes(mark));
  }

  /** ". for empty, O, X, or # for a block". */
  describe(): string {
    const symbols = [". for empty", ...this.marks, ...(this.hasBlocks ? ["# for a block"] : [])];
    return `${symbols.slice(0, -1).join(", ")}, or ${symbols.at(-1)}`;
  }
}
