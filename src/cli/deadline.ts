import { runInNewContext } from "node:vm";
import { OutOfBudget } from "../core/search/budget.ts";
import { MAX_TIMER } from "../jobs/machine.ts";

/** Runs work that polls no budget, such as a library's, and ends it after some seconds. Throws `OutOfBudget`. */
export function runWithin<T>(seconds: number, doing: string, work: () => T): T {
  try {
    return runInNewContext("work()", { work }, { timeout: Math.min(MAX_TIMER, Math.ceil(1000 * seconds)) });
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new OutOfBudget(`${doing} used up its ${seconds} s. Allow more with --timeout.`);
  }
}
