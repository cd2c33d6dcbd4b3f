import { familyNamed } from "../registry.ts";
import { GENERATION_CHECKS } from "./generation.ts";
import { NOTATION_CHECKS } from "./notation.ts";
import { type ConformanceOptions, Samples } from "./samples.ts";
import { SOLVING_CHECKS } from "./solving.ts";

export type { ConformanceOptions };

/** One promise of the family contract. `run` rejects with an `AssertionError` if the family breaks it. */
export interface ConformanceCheck {
  readonly name: string;
  run(): Promise<void>;
}

/**
 * The checks that a registered family must pass, for any test runner or none. They may run alone or in any order, and
 * share the puzzles that they generate.
 */
export function listConformanceChecks(family: string, options: ConformanceOptions = {}): ConformanceCheck[] {
  const samples = new Samples(familyNamed(family), options);
  return Object.entries({ ...NOTATION_CHECKS, ...SOLVING_CHECKS, ...GENERATION_CHECKS }).map(([name, check]) => ({
    name,
    run: () => check(samples),
  }));
}
