import { InputError } from "../core/errors.ts";

export const STATUSES = [
  "submitted",
  "verified",
  "accepted",
  "rejected",
  "published",
  "reserved",
  "retracted",
] as const;
export type Status = (typeof STATUSES)[number];

/** The statuses of a puzzle that has been accepted, and not taken back. */
export const TAKEN: readonly Status[] = ["accepted", "published", "reserved"];

export function isPublic({ status, day }: { status: string; day?: string | null }, today: string): boolean {
  return status === "published" && typeof day === "string" && day <= today;
}

export const ID_PATTERN = /^pz-[0-9a-z]{10}$/i;

/** Who decides, and why. */
export interface Signature {
  readonly by: string;
  readonly why?: string;
  /** The `revision` that the decider last saw, or only the status. If the entry has another, the step is refused. */
  readonly expect?: number | Status;
}

/** The catalog has no such puzzle, contest or entrant. */
export class UnknownEntry extends InputError {}

/** The catalog's rules forbid a step. The message says why. */
export class Refusal extends Error {
  override name = "Refusal";
}
