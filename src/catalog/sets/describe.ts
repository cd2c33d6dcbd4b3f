import { counted } from "../../core/words.ts";
import type { CompetitionSet } from "../shapes.ts";
import { sumPoints } from "./points.ts";

/** A set's size and time, and what it lacks. The command and the desk both say this. */
export function describeSet({ entries, minutes, lacks }: CompetitionSet): string {
  const source = entries.some(({ modelMinutes }) => modelMinutes !== undefined) ? "this catalog's fit" : "the model";
  const size = `${counted(entries.length, "puzzle")}, ${sumPoints(entries)} points`;
  return [`${size}, about ${minutes} minutes by ${source}.`, ...lacks].join(" ");
}
