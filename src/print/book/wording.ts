import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/words.ts";

/** What changes from one use of a phrase to the next: numbers, cells such as r2c3, and capitals that stand alone. */
const VARIABLE = /\br\d+c\d+\b|\b\d+(?::\d\d)?\b|(?<=[a-z,] )[A-Z]{1,2}\b/g;
const PLACEHOLDER = /\{(\d+)\}/g;

/** Throws `InputError` if a replacement has a placeholder that its phrase lacks. */
export function checkReplacement(phrase: string, replacement: string): void {
  const stray = replacement.match(PLACEHOLDER)?.find((placeholder) => !phrase.includes(placeholder));
  if (stray) throw new InputError(`the phrase ${quoted(phrase)} has no ${stray}, so its replacement cannot.`);
}

/**
 * Every word that a book adds to the setter's passes through here. As in gettext, a phrase is its own key, with {1},
 * {2} and so on for its variables. So the sentences of any family's hints can be replaced too.
 */
export class Wording {
  /** The phrases that were said, each with what was printed for it. */
  readonly said = new Map<string, string>();
  readonly #replacements: ReadonlyMap<string, string>;

  constructor(replacements: ReadonlyMap<string, string> = new Map()) {
    this.#replacements = replacements;
  }

  /** A text with `values` has its placeholders written out. In any other, the variables are found. */
  readonly say = (text: string, ...values: (string | number)[]): string => {
    const phrase = values.length > 0 ? text : text.replace(VARIABLE, (value) => `{${values.push(value)}}`);
    const replacement = this.#replacements.get(phrase) ?? phrase.replaceAll("'", "’");
    this.said.set(phrase, replacement);
    return replacement.replace(PLACEHOLDER, (_, k) => `${values[k - 1]}`);
  };

  sayAll(sentences: readonly string[]): string {
    return sentences.map((sentence) => this.say(sentence)).join(" ");
  }

  listUnreplaced(): string[] {
    return [...this.said.keys()].filter((phrase) => !this.#replacements.has(phrase));
  }
}
