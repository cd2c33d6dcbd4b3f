import { parseYaml } from "../../../batch/yaml.ts";
import { readWeeks, type Weeks } from "../../../catalog/calendar/week.ts";
import { formatWeeks, writeWeeks } from "../../../catalog/calendar/week-text.ts";
import { checkPlayable } from "../../../catalog/transitions.ts";
import { familyNamed } from "../../../registry.ts";
import { print, printJson } from "../../output.ts";
import { loadSettingsFile } from "../../settings-file.ts";

const HEADING = ` Use it with: puzzlewright catalog schedule --fill 7 --week THIS_FILE
 A day takes a name, and any option of "puzzlewright generate FAMILY --help". $day is the day of the month.
 The values of a list of sizes, drafts, figures or texts take turns. A family that is left out keeps its week.`;

export function loadWeekFile(file: string): Promise<Weeks> {
  return loadSettingsFile(file, (text, open) => readWeeks(parseYaml(text), open));
}

/** Prints the weeks, or that of one family, as `loadWeekFile` reads them. */
export function printWeeks(weeks: Weeks, { family, json }: { family?: string; json?: boolean }): Promise<void> {
  const names = family ? [familyNamed(family).name] : Object.keys(weeks);
  for (const name of names) checkPlayable(name);
  const chosen = Object.fromEntries(names.map((name) => [name, weeks[name]]));
  return json ? printJson(writeWeeks(chosen)) : print(formatWeeks(chosen, HEADING));
}
