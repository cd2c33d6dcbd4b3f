import { Document, visit } from "yaml";
import { spellKey } from "../../../batch/fields.ts";
import { parseYaml } from "../../../batch/yaml.ts";
import { readWeeks, type Weeks, writeWeek } from "../../../catalog/calendar/week.ts";
import { checkPlayable } from "../../../catalog/transitions.ts";
import type { Week } from "../../../core/contract/week.ts";
import { familyNamed } from "../../../registry.ts";
import { print, printJson } from "../../output.ts";
import { loadSettingsFile } from "../../settings-file.ts";

const HEADING = ` Use it with: puzzlewright catalog schedule --fill 7 --week THIS_FILE
 A day takes a name, and any option of "puzzlewright generate FAMILY --help". $day is the day of the month.
 The values of a list of sizes, drafts, figures or texts take turns. A family that is left out keeps its week.`;

export function loadWeekFile(file: string): Promise<Weeks> {
  return loadSettingsFile(file, (text, open) => readWeeks(parseYaml(text), open));
}

function spellKeys(week: Week): Week {
  return week.map((day) => Object.fromEntries(Object.entries(day).map(([name, value]) => [spellKey(name), value])));
}

/** Prints the weeks, or that of one family, as `loadWeekFile` reads them. */
export function printWeeks(weeks: Weeks, { family, json }: { family?: string; json?: boolean }): Promise<void> {
  const names = family ? [familyNamed(family).name] : Object.keys(weeks);
  for (const name of names) checkPlayable(name);
  const written = Object.fromEntries(names.map((name) => [name, writeWeek(spellKeys(weeks[name]))]));
  if (json) return printJson(written);
  const document = new Document(written, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  // Each day gets a line: its mapping lies below the document, and a mapping and a pair each for the families and the days.
  visit(document, { Map: (_, node, path) => void Object.assign(node, { flow: path.length > 4 }) });
  return print(document.toString({ lineWidth: 0, flowCollectionPadding: true }).trimEnd());
}
