import { counted } from "../../core/words.ts";
import type { CompetitionSet } from "../shapes.ts";

/** A set's size and time, and what it lacks. The command and the desk both say this. */
export function describeSet({ entries, minutes, lacks }: CompetitionSet): string {
  const source = entries.some(({ modelMinutes }) => modelMinutes !== undefined) ? "this catalog's fit" : "the model";
  return [`${counted(entries.length, "puzzle")}, about ${minutes} minutes by ${source}.`, ...lacks].join(" ");
}
