import { chooseReading, DRAFT_OPTION, offersDrafts } from "../core/contract/draft.ts";
import type { WholeFamily } from "../core/contract/family.ts";
import type { Settings } from "../core/contract/options.ts";
import { blameOption, InputError, optionError } from "../core/errors.ts";
import { readOnly } from "../core/reading/importer.ts";

/**
 * A generator's settings with each puzzle among them read and checked, whether it was given as text or as JSON data.
 * Throws `InputError`, also for a draft that the family cannot finish.
 */
export function readPuzzleSettings(family: WholeFamily, settings: Settings): Settings {
  const specs = family.generator.options.filter(({ kind }) => kind === "puzzle");
  if (settings.draft !== undefined && !offersDrafts(family.generator))
    throw optionError(DRAFT_OPTION.name, `cannot be used: the family ${family.title} does not finish drafts.`);
  const read = specs.flatMap(({ name }) => {
    const given = settings[name];
    if (given === undefined) return [];
    const puzzle = blameOption(name, (what) => {
      try {
        const text = typeof given === "string" ? given : JSON.stringify(given);
        return readOnly([family], text, chooseReading(name));
      } catch (error) {
        if (error instanceof InputError) error.message = `${what}: ${error.message}`;
        throw error;
      }
    });
    return [[name, puzzle]];
  });
  return { ...settings, ...Object.fromEntries(read) };
}
