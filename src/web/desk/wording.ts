import { spellAsLabels } from "../../core/contract/option-text.ts";

// The catalog's messages name options and commands. The desk names its own controls in their place.

/** The options that have a field of the same name on the desk. */
const FIELDS = ["minutes", "count", "stars", "family", "uses", "avoids", "seed", "freeze", "timeout"];
const CONTROLS: readonly (readonly [RegExp, string])[] = [
  [/`catalog check[^`]*`/g, "“Check again”, under Catalog,"],
  [/Run `catalog upgrade` to grade again/g, "“Grade again” is under Backup"],
  [/line of `catalog export`/g, "line of an export"],
  [/`catalog add`/g, "“Add puzzles”, under Queue"],
  [/`catalog schedule --week` prints one/g, "“Start over” brings the saved one back"],
  [/`catalog round[^`]*`/g, "The Rounds tab"],
  [/`catalog import`/g, "import"],
  [/a new ‹db›/g, "a new catalog"],
];

export function spellForDesk(text: string): string {
  const reworded = CONTROLS.reduce((sofar, [command, control]) => sofar.replace(command, control), text);
  return spellAsLabels(reworded, (name) => FIELDS.includes(name));
}
