import { Document, visit } from "yaml";
import { spellKey } from "../../core/contract/option-text.ts";
import type { Week } from "../../core/contract/week.ts";
import { type Weeks, writeWeek } from "./week.ts";

function spellKeys(week: Week): Week {
  return week.map((day) => Object.fromEntries(Object.entries(day).map(([name, value]) => [spellKey(name), value])));
}

/** Weeks as the data of a week's file. */
export function writeWeeks(weeks: Weeks): object {
  return Object.fromEntries(Object.entries(weeks).map(([family, week]) => [family, writeWeek(spellKeys(week))]));
}

/** Weeks in YAML, with a line for each day. */
export function formatWeeks(weeks: Weeks, comment: string | null = null): string {
  const document = new Document(writeWeeks(weeks), { aliasDuplicateObjects: false });
  document.commentBefore = comment;
  // A day's mapping lies below the document, and a mapping and a pair each for the families and the days.
  visit(document, { Map: (_, node, path) => void Object.assign(node, { flow: path.length > 4 }) });
  return document.toString({ lineWidth: 0, flowCollectionPadding: true }).trimEnd();
}
